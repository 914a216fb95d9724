#include "client/netcode/live_match.hpp"

namespace hopline::client {

std::shared_ptr<Controller> make_pilot(const Simulation& simulation, SeatId seat) {
  return simulation.pilot(seat, Skill::expert);
}

LiveMatch::LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation,
                     const MakeController& make_controller)
    : start_(std::move(start)), timeline_(std::move(simulation)) {
  if (!seat()) return;
  driver_.emplace(timeline_.newest(), *seat(), make_controller(timeline_.newest(), *seat()));
}

// Datagrams overtake each other, and the two channels do too: only a snapshot newer than all counts.
void LiveMatch::receive(const Snapshot& snapshot, Duration round_trip, Time now) {
  const std::tuple order(snapshot.restarts, snapshot.tick, snapshot.clock_ms);
  const bool in_range = snapshot.tick >= timeline_.newest_tick() && snapshot.tick <= last_tick;
  if (over_ || snapshot.match != start_.match || !in_range || order <= newest_) return;
  if (driver_ && snapshot.seats.empty()) return;
  if (!timeline_.add(snapshot.tick, snapshot.state, now)) return;
  newest_ = order;
  waiting_ = snapshot.waiting;
  resumes_at_ = now - snapshot.clock_ms * 1ms;
  if (driver_) driver_->receive(snapshot, timeline_.newest(), round_trip, now);
}

void LiveMatch::receive(const MatchEnd& end, Time now) {
  if (end.match != start_.match) return;
  if (end.tick >= timeline_.newest_tick() && end.tick <= last_tick) timeline_.add(end.tick, end.state, now);
  over_ = true;
  if (recorder_) recorder_->close_at(timeline_.newest_tick());
}

void LiveMatch::reconnected(std::uint32_t number) {
  start_.match = number;
  if (driver_) driver_->reconnected();
}

void LiveMatch::update(Time now) {
  timeline_.advance(now);
  if (Driver* playing = driver()) playing->update(now);
}

Tick LiveMatch::countdown(Time now) const {
  if (over_) return 0;
  if (driver_) return driver_->countdown();
  // A room commits a tick as it begins, so a running clock also reads up to a tick below zero.
  const auto ticks = static_cast<Tick>(ticks_in(resumes_at_ - now));
  return waiting_ || ticks < 2 ? 0 : ticks;
}

Standings LiveMatch::standings() const { return timeline_.bracket().from->standings(); }

}  // namespace hopline::client
