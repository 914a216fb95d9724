#include "server/http/status.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <atomic>
#include <mutex>

namespace hopline::server {
namespace {

constexpr Duration publish_interval = 500ms;
constexpr Duration longest_healthy_gap = 2s;
constexpr std::size_t most_rooms_published = 100;

}  // namespace

struct Status::Parts {
  prometheus::Gauge& gauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }
  prometheus::Family<prometheus::Counter>& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  prometheus::Histogram& seconds(const char* name, const char* help) {
    const prometheus::Histogram::BucketBoundaries bounds{0.0001, 0.0005, 0.001, 0.002, 0.005,
                                                         0.01,   0.0167, 0.05,  0.25};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, bounds);
  }

  static void count_up_to(prometheus::Family<prometheus::Counter>& family, const char* fate,
                          std::uint64_t total) {
    prometheus::Counter& counter = family.Add({{"fate", fate}});
    counter.Increment(static_cast<double>(total) - counter.Value());
  }

  prometheus::Registry registry;
  prometheus::Histogram& tick_length = seconds("hopline_tick_seconds", "How long a tick took");
  prometheus::Histogram& tick_lateness =
      seconds("hopline_tick_lateness_seconds", "How long after its time a tick began");
  prometheus::Gauge& room_count = gauge("hopline_rooms", "Rooms, private ones too");
  prometheus::Gauge& clients = gauge("hopline_clients", "Clients that have been welcomed");
  prometheus::Gauge& players = gauge("hopline_players", "Clients with a place in a room");
  prometheus::Gauge& spectators = gauge("hopline_spectators", "Clients that watch a room");
  prometheus::Family<prometheus::Counter>& packets = counters("hopline_packets_total", "UDP datagrams");
  prometheus::Family<prometheus::Counter>& bytes = counters("hopline_packet_bytes_total", "Their payload");
  prometheus::Family<prometheus::Counter>& refusals =
      counters("hopline_refusals_total", "Refusals, by reason");
  prometheus::Counter& matches = counters("hopline_matches_total", "Matches played to their end").Add({});

  std::atomic<Time> ticked_at{Time{}};
  Time published_at;
  mutable std::mutex rooms_mutex;
  std::vector<RoomSummary> rooms;
};

Status::Status() : parts_(std::make_unique<Parts>()) {}
Status::~Status() = default;

void Status::ticked(const TickReport& report, const Hub& hub) {
  Parts& parts = *parts_;
  parts.ticked_at = report.now;
  parts.tick_length.Observe(seconds_in(report.length));
  parts.tick_lateness.Observe(seconds_in(report.lateness));
  if (report.now - parts.published_at < publish_interval) return;
  parts.published_at = report.now;
  const Census census = hub.census();
  parts.room_count.Set(static_cast<double>(census.rooms));
  parts.clients.Set(static_cast<double>(census.clients));
  parts.players.Set(static_cast<double>(census.players));
  parts.spectators.Set(static_cast<double>(census.spectators));
  Parts::count_up_to(parts.packets, "received", report.packets.received);
  Parts::count_up_to(parts.packets, "rejected", report.packets.rejected);
  Parts::count_up_to(parts.packets, "sent", report.packets.sent);
  Parts::count_up_to(parts.bytes, "received", report.packets.bytes_received);
  Parts::count_up_to(parts.bytes, "sent", report.packets.bytes_sent);
  std::vector<RoomSummary> rooms = hub.directory().public_rooms(most_rooms_published);
  const std::scoped_lock lock(parts.rooms_mutex);
  parts.rooms.swap(rooms);
}

void Status::refused(std::string_view reason) {
  parts_->refusals.Add({{"reason", std::string(reason)}}).Increment();
}

void Status::match_finished() { parts_->matches.Increment(); }

bool Status::is_ticking(Time now) const { return now - parts_->ticked_at.load() < longest_healthy_gap; }

std::string Status::metrics() const {
  return prometheus::TextSerializer().Serialize(parts_->registry.Collect());
}

std::vector<RoomSummary> Status::rooms() const {
  const std::scoped_lock lock(parts_->rooms_mutex);
  return parts_->rooms;
}

}  // namespace hopline::server
