#include "server/http/status.hpp"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/http/metrics.hpp"
#include "server/net/tick_report.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {
namespace {

constexpr Duration publish_interval = 500ms;
constexpr Duration longest_healthy_gap = 2s;
constexpr std::size_t most_rooms_published = 100;

constexpr Duration round_trip_interval = 5s;

void publish_census(Metrics& metrics, const Hub& hub) {
  const Census census = hub.census();
  set_gauge(metrics.rooms, census.rooms);
  set_gauge(metrics.clients, census.clients);
  set_gauge(metrics.players, census.players);
  set_gauge(metrics.spectators, census.spectators);

  set_gauge(metrics.most_rooms, hub.settings().limits.rooms);
  set_gauge(metrics.most_clients, hub.settings().limits.clients);
  set_gauge(metrics.draining, hub.directory().is_draining());
  set_gauge(metrics.running_matches, hub.directory().matches_running());

  set_gauge(metrics.transports.Add({{"transport", "udp"}}), census.on_udp);
  set_gauge(metrics.transports.Add({{"transport", "tcp"}}), census.in_rooms_by(Way::tls) - census.on_udp);
  set_gauge(metrics.transports.Add({{"transport", "websocket"}}), census.in_rooms_by(Way::websocket));
  set_gauge(metrics.transports.Add({{"transport", "bridge"}}), census.in_rooms_by(Way::bridge));
}

void publish_packets(Metrics& metrics, const PacketCounts& counts) {
  count_up_to(metrics.packets.Add({{"fate", "received"}}), counts.received);
  count_up_to(metrics.packets.Add({{"fate", "rejected"}}), counts.rejected);
  count_up_to(metrics.packets.Add({{"fate", "sent"}}), counts.sent);
  count_up_to(metrics.bytes.Add({{"fate", "received"}}), counts.bytes_received);
  count_up_to(metrics.bytes.Add({{"fate", "sent"}}), counts.bytes_sent);
}

void publish_vitals(Metrics& metrics, const Vitals& vitals) {
  set_gauge(metrics.records_waiting, vitals.records.waiting);
  count_up_to(metrics.records_failed, vitals.records.failures);
  count_up_to(metrics.records_lost, vitals.records.lost);
  set_gauge(metrics.database_up, vitals.records.is_usable && vitals.has_directory);

  set_gauge(metrics.servers, vitals.servers);
  set_gauge(metrics.bridges, vitals.bridges);
  count_up_to(metrics.redirects, vitals.redirects);
  count_up_to(metrics.moved_rooms, vitals.rooms_moved);
}

void sample_round_trips(Metrics& metrics, const Hub& hub) {
  for (const Peer& peer : hub.peers()) {
    if (peer.room) metrics.round_trips.Observe(seconds_in(peer.round_trip_ms * 1ms));
  }
}

}  // namespace

struct Status::Parts {
  Metrics metrics;
  std::atomic<Time> ticked_at{Time{}};
  std::atomic<bool> is_draining = false;
  Time published_at;
  Time sampled_at;

  mutable std::mutex rooms_mutex;
  std::vector<RoomSummary> rooms;
};

Status::Status() : parts_(std::make_unique<Parts>()) {}
Status::~Status() = default;

void Status::ticked(const TickReport& report, const Hub& hub, const std::function<Vitals()>& vitals) {
  Parts& parts = *parts_;
  parts.ticked_at = report.now;
  parts.is_draining = hub.directory().is_draining();
  parts.metrics.tick_length.Observe(seconds_in(report.length));
  parts.metrics.tick_lateness.Observe(seconds_in(report.lateness));

  // The rest is too much work for every tick.
  if (report.now - parts.published_at < publish_interval) return;
  parts.published_at = report.now;

  publish_census(parts.metrics, hub);
  publish_vitals(parts.metrics, vitals());
  publish_packets(parts.metrics, report.packets);

  if (report.now - parts.sampled_at >= round_trip_interval) {
    parts.sampled_at = report.now;
    sample_round_trips(parts.metrics, hub);
  }

  std::vector<RoomSummary> rooms = hub.public_rooms(most_rooms_published);
  const std::scoped_lock lock(parts.rooms_mutex);
  parts.rooms.swap(rooms);
}

void Status::refused(std::string_view reason) {
  parts_->metrics.refusals.Add({{"reason", std::string(reason)}}).Increment();
}

void Status::went_on_without(int seats) { parts_->metrics.absences.Increment(seats); }

void Status::directory_took(Duration time) { parts_->metrics.database_time.Observe(seconds_in(time)); }

void Status::match_finished() { parts_->metrics.matches.Increment(); }

void Status::outgrew_datagram() { parts_->metrics.large_states.Increment(); }

bool Status::is_ticking(Time now) const { return now - parts_->ticked_at.load() < longest_healthy_gap; }

bool Status::is_draining() const { return parts_->is_draining; }

std::string Status::metrics() const { return parts_->metrics.text(); }

std::vector<RoomSummary> Status::rooms() const {
  const std::scoped_lock lock(parts_->rooms_mutex);
  return parts_->rooms;
}

}  // namespace hopline::server
