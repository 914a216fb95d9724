#include "client/netcode/live_match.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "client/netcode/blind_driver.hpp"
#include "client/netcode/driven_seat.hpp"
#include "client/netcode/driver.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

auto order_of(const SnapshotHead& head) { return std::tuple(head.restarts, head.tick, head.clock_ms); }

}  // namespace

std::shared_ptr<Controller> make_pilot(const Simulation& simulation, SeatId seat) {
  return simulation.pilot(seat, Skill::expert);
}

LiveMatch::LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation,
                     const MakeController& make_controller)
    : start_(std::move(start)), replica_(*simulation), timeline_(std::move(simulation)) {
  if (!seat()) return;

  const Simulation& first_state = timeline_.newest();
  std::vector<DrivenSeat> seats;
  seats.reserve(start_.seats.size());
  for (const SeatId each : start_.seats)
    seats.emplace_back(first_state, each, static_cast<std::uint8_t>(seats.size()),
                       make_controller(first_state, each));
  driver_.emplace(std::move(seats));
}

LiveMatch::LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation, std::shared_ptr<Tape> tape)
    : blind_(std::in_place, std::move(tape), start.seats.front()),
      start_(std::move(start)),
      replica_(*simulation),
      timeline_(std::move(simulation)) {}

std::optional<SeatId> LiveMatch::seat() const {
  if (start_.seats.empty()) return std::nullopt;
  return start_.seats.front();
}

bool LiveMatch::is_own(SeatId seat) const { return std::ranges::count(start_.seats, seat) > 0; }

bool LiveMatch::could_come_next(Tick tick) const { return tick >= newest_tick() && tick <= last_tick; }

// Datagrams overtake each other, and the two channels do too: only a snapshot newer than all counts.
bool LiveMatch::is_news(const SnapshotHead& head) const {
  if (over_ || head.match != start_.match) return false;
  if (head.seats.size() < start_.seats.size()) return false;
  return order_of(head) > newest_ && could_come_next(head.tick);
}

void LiveMatch::follow(const auto& snapshot, Duration round_trip, Time now) {
  if (!is_news(snapshot)) return;

  if (blind_driver()) {
    newest_ = order_of(snapshot);
    blind_->receive(snapshot, round_trip, now);
  } else if (replica_.take(snapshot)) {
    follow_replica(snapshot, round_trip, now);
  }
}

void LiveMatch::receive(const Snapshot& snapshot, Duration round_trip, Time now) {
  follow(snapshot, round_trip, now);
}

void LiveMatch::receive(const SmallSnapshot& snapshot, Duration round_trip, Time now) {
  follow(snapshot, round_trip, now);
}

void LiveMatch::look() {
  if (!blind_driver()) return;

  blind_->stop();
  replica_.forget();
}

// Only a state that is known to be the server's gets this far.
void LiveMatch::follow_replica(const SnapshotHead& head, Duration round_trip, Time now) {
  timeline_.add(head.tick, replica_.state(), now);
  if (recorder_) recorder_->follow(replica_.steps(), head.tick);

  newest_ = order_of(head);
  waiting_ = head.waiting;
  resumes_at_ = now - head.clock_ms * 1ms;
  if (!driver()) return;

  driver_->receive(head, timeline_.newest(), round_trip, now);
  out_ = driver_->are_all_out();
}

// Nothing, if it needs a whole state.
std::optional<Tick> LiveMatch::reached() const {
  return replica_.is_lost() ? std::nullopt : std::optional(newest_tick());
}

std::optional<Reached> LiveMatch::take_reached(bool with_inputs, Time now) {
  const std::optional<Tick> tick = reached();
  const bool is_time = now - told_at_ >= acknowledge_interval;

  // Each plea is answered with a whole state, so the next gives that time to come.
  const bool is_due =
      tick ? with_inputs || (is_time && tick != told_tick_) : is_time || told_tick_.has_value();
  if (!is_due) return std::nullopt;

  told_tick_ = tick;
  told_at_ = now;
  return Reached{start_.match, tick};
}

void LiveMatch::receive(const MatchEnd& end, Time now) {
  if (end.match != start_.match) return;

  Snapshot last;
  last.tick = end.tick;
  last.state = end.state;
  if (could_come_next(end.tick) && replica_.take(last)) timeline_.add(end.tick, replica_.state(), now);

  over_ = true;
  if (recorder_) recorder_->close_at(timeline_.newest_tick());
}

void LiveMatch::reconnected(std::uint32_t number) {
  start_.match = number;
  if (driver_) driver_->reconnected();
}

void LiveMatch::update(Time now, bool plays) {
  if (is_blind()) return;

  timeline_.advance(now);
  if (plays && driver()) driver()->update(now);
}

std::optional<Replay> LiveMatch::replay_so_far() const {
  if (!recorder_ || recorder_->ticks() < timeline_.newest_tick()) return std::nullopt;
  return recorder_->so_far();
}

// Played blind, it can count only the times that the server went on without it.
int LiveMatch::corrections(std::size_t own_seat) const {
  if (blind_) return blind_->absences();
  return driver_ ? driver_->seats()[own_seat].prediction().corrections() : 0;
}

bool LiveMatch::has_pressed() const {
  if (!driver_) return false;

  const Controls& controls = choice_of(start_.setup)->rules->controls;
  return (driver_->seats().front().pressed() & controls.pressed).any();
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
  if (driver()) return driver_->countdown();
  if (waiting_) return 0;

  // A room commits a tick as it begins, so a running clock also reads up to a tick below zero.
  const auto ticks = static_cast<Tick>(ticks_in(resumes_at_ - now));
  return ticks < 2 ? 0 : ticks;
}

Standings LiveMatch::standings() const { return timeline_.bracket().from->standings(); }

}  // namespace hopline::client
