#include "server/http/status.hpp"

#include <prometheus/counter.h>
#include <prometheus/family.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/net/tick_report.hpp"
#include "server/rooms/hub.hpp"

namespace hopline::server {
namespace {

constexpr Duration publish_interval = 500ms;
constexpr Duration longest_healthy_gap = 2s;
constexpr std::size_t most_rooms_published = 100;

using Counters = prometheus::Family<prometheus::Counter>;

// The server keeps its own totals, and a Prometheus counter can only be added to.
void count_up_to(Counters& family, const char* fate, std::uint64_t total) {
  prometheus::Counter& counter = family.Add({{"fate", fate}});
  counter.Increment(static_cast<double>(total) - counter.Value());
}

// All that /metrics shows. The names are a promise.
struct Metrics {
  prometheus::Gauge& gauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  Counters& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }

  prometheus::Histogram& seconds(const char* name, const char* help) {
    // A tick has 0.0167 s.
    const prometheus::Histogram::BucketBoundaries bounds{0.0001, 0.0005, 0.001, 0.002, 0.005,
                                                         0.01,   0.0167, 0.05,  0.25};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, bounds);
  }

  prometheus::Registry registry;

  prometheus::Histogram& tick_length = seconds("hopline_tick_seconds", "How long a tick took");
  prometheus::Histogram& tick_lateness =
      seconds("hopline_tick_lateness_seconds", "How long after its time a tick began");

  prometheus::Gauge& rooms = gauge("hopline_rooms", "Rooms, private ones too");
  prometheus::Gauge& clients = gauge("hopline_clients", "Clients that have been welcomed");
  prometheus::Gauge& players = gauge("hopline_players", "Clients with a place in a room");
  prometheus::Gauge& spectators = gauge("hopline_spectators", "Clients that watch a room");

  Counters& packets = counters("hopline_packets_total", "UDP datagrams");
  Counters& bytes = counters("hopline_packet_bytes_total", "Their payload");
  Counters& refusals = counters("hopline_refusals_total", "Refusals, by reason");
  prometheus::Counter& matches = counters("hopline_matches_total", "Matches played to their end").Add({});
  prometheus::Counter& large_states =
      counters("hopline_large_states_total", "Whole states sent by TCP, being too large for a datagram")
          .Add({});
};

void publish_census(Metrics& metrics, const Census& census) {
  metrics.rooms.Set(static_cast<double>(census.rooms));
  metrics.clients.Set(static_cast<double>(census.clients));
  metrics.players.Set(static_cast<double>(census.players));
  metrics.spectators.Set(static_cast<double>(census.spectators));
}

void publish_packets(Metrics& metrics, const PacketCounts& counts) {
  count_up_to(metrics.packets, "received", counts.received);
  count_up_to(metrics.packets, "rejected", counts.rejected);
  count_up_to(metrics.packets, "sent", counts.sent);
  count_up_to(metrics.bytes, "received", counts.bytes_received);
  count_up_to(metrics.bytes, "sent", counts.bytes_sent);
}

}  // namespace

struct Status::Parts {
  Metrics metrics;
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
  parts.metrics.tick_length.Observe(seconds_in(report.length));
  parts.metrics.tick_lateness.Observe(seconds_in(report.lateness));

  // The rest is too much work for every tick.
  if (report.now - parts.published_at < publish_interval) return;
  parts.published_at = report.now;

  publish_census(parts.metrics, hub.census());
  publish_packets(parts.metrics, report.packets);

  std::vector<RoomSummary> rooms = hub.directory().public_rooms(most_rooms_published);
  const std::scoped_lock lock(parts.rooms_mutex);
  parts.rooms.swap(rooms);
}

void Status::refused(std::string_view reason) {
  parts_->metrics.refusals.Add({{"reason", std::string(reason)}}).Increment();
}

void Status::match_finished() { parts_->metrics.matches.Increment(); }

void Status::outgrew_datagram() { parts_->metrics.large_states.Increment(); }

bool Status::is_ticking(Time now) const { return now - parts_->ticked_at.load() < longest_healthy_gap; }

std::string Status::metrics() const {
  return prometheus::TextSerializer().Serialize(parts_->metrics.registry.Collect());
}

std::vector<RoomSummary> Status::rooms() const {
  const std::scoped_lock lock(parts_->rooms_mutex);
  return parts_->rooms;
}

}  // namespace hopline::server
