#include "client/netcode/live_match.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include "client/netcode/driver.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

std::shared_ptr<Controller> make_pilot(const Simulation& simulation, SeatId seat) {
  return simulation.pilot(seat, Skill::expert);
}

LiveMatch::LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation,
                     const MakeController& make_controller)
    : start_(std::move(start)), timeline_(std::move(simulation)) {
  if (!seat()) return;

  const Simulation& first_state = timeline_.newest();
  driver_.emplace(first_state, *seat(), make_controller(first_state, *seat()));
}

std::optional<SeatId> LiveMatch::seat() const {
  if (start_.seats.empty()) return std::nullopt;
  return start_.seats.front();
}

bool LiveMatch::could_come_next(Tick tick) const {
  return tick >= timeline_.newest_tick() && tick <= last_tick;
}

void LiveMatch::receive(const Snapshot& snapshot, Duration round_trip, Time now) {
  if (over_ || snapshot.match != start_.match) return;
  if (driver_ && snapshot.seats.empty()) return;

  // Datagrams overtake each other, and the two channels do too: only a snapshot newer than all counts.
  const std::tuple order(snapshot.restarts, snapshot.tick, snapshot.clock_ms);
  if (order <= newest_ || !could_come_next(snapshot.tick)) return;

  const bool is_valid = timeline_.add(snapshot.tick, snapshot.state, now);
  if (!is_valid) return;

  newest_ = order;
  waiting_ = snapshot.waiting;
  resumes_at_ = now - snapshot.clock_ms * 1ms;
  if (driver_) driver_->receive(snapshot, snapshot.seats.front(), timeline_.newest(), round_trip, now);
}

void LiveMatch::receive(const MatchEnd& end, Time now) {
  if (end.match != start_.match) return;

  if (could_come_next(end.tick)) timeline_.add(end.tick, end.state, now);
  over_ = true;
  if (recorder_) recorder_->close_at(timeline_.newest_tick());
}

void LiveMatch::reconnected(std::uint32_t number) {
  start_.match = number;
  if (driver_) driver_->reconnected();
}

void LiveMatch::update(Time now, bool plays) {
  timeline_.advance(now);
  if (plays && driver()) driver()->update(now);
}

bool LiveMatch::has_pressed() const {
  if (!driver_) return false;

  const Controls& controls = choice_of(start_.setup)->rules->controls;
  return (driver_->pressed() & controls.pressed).any();
}

bool LiveMatch::is_leading_in() const {
  return timeline_.newest_tick() == 0 && !choice_of(start_.setup)->mode->counts_down;
}

// A lead-in shows no countdown, so a press made in it waits for the first tick.
bool LiveMatch::takes_presses() const {
  if (!driver()) return false;
  return driver_->is_running() || (is_leading_in() && driver_->prediction().tick() == 0);
}

Tick LiveMatch::countdown(Time now) const {
  if (over_ || is_leading_in()) return 0;
  if (driver_) return driver_->countdown();
  if (waiting_) return 0;

  // A room commits a tick as it begins, so a running clock also reads up to a tick below zero.
  const auto ticks = static_cast<Tick>(ticks_in(resumes_at_ - now));
  return ticks < 2 ? 0 : ticks;
}

Standings LiveMatch::standings() const { return timeline_.bracket().from->standings(); }

}  // namespace hopline::client
