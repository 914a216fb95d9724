#include "server/rooms/match.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {
namespace {

std::vector<Participant> players_of(const std::vector<Entrant>& entrants) {
  std::vector<Participant> players;
  std::ranges::transform(entrants, std::back_inserter(players), &Entrant::player);
  return players;
}

// At most `ticks` of them, from `first` on.
std::vector<InputRun> slice(const std::vector<InputRun>& runs, Tick first, Tick ticks) {
  RunReader reader(runs);
  reader.skip(first);

  std::vector<InputRun> part;
  for (Tick taken = 0; taken < ticks && reader.has_next(); ++taken) append(part, reader.next());
  return part;
}

}  // namespace

Match::Match(std::uint64_t id, const Setup& setup, const std::vector<Entrant>& entrants, Time now)
    : id_(id),
      simulation_(start_simulation(setup)),
      replay_(*simulation_, players_of(entrants)),
      rules_(*choice_of(setup)->rules),
      places_(entrants.size()),
      inputs_(entrants.size()),
      origin_(now + wait_before(0)) {
  for (SeatId seat = 0; seat < entrants.size(); ++seat) {
    const Entrant& entrant = entrants[seat];
    Place& place = places_[seat];
    place.is_bot = entrant.is_bot;

    if (entrant.pilot) {
      place.occupant = Occupant::pilot;
      place.pilot = simulation_->pilot(seat, *entrant.pilot);
    } else {
      ++humans_;
    }
  }
}

void Match::receive(SeatId seat, const Inputs& inputs, Time now) {
  Place& place = places_[seat];
  const auto due = static_cast<Tick>(ticks_in(now - origin_));
  const bool took_any = place.seat.accept(inputs, tick(), due);
  if (!took_any) return;

  // Whoever comes back to a stalled match gets a countdown. Anyone else is told how early they were.
  if (stalled_ && !paused_at_) {
    restart_at(place.seat.until(), now);
  } else {
    place.early_ms = milliseconds_in(time_of(place.seat.until()) - now);
  }
}

void Match::receive(const Pause& pause, Time now) {
  if (!is_alone()) return;

  // It takes effect at the tick that the player saw, which is ahead of the room's.
  const Tick at = std::clamp(pause.tick, tick(), tick() + prediction_horizon);
  if (pause.on) {
    paused_at_ = at;
  } else {
    paused_at_.reset();
    restart_at(at, now);
  }
}

Duration Match::wait_before(Tick tick) const {
  const bool counts_down = tick > 0 || choice_of(simulation_->setup())->mode->counts_down;
  return counts_down ? countdown : lead_in;
}

void Match::restart_at(Tick tick, Time now) {
  origin_ = now + wait_before(tick) - duration_of(tick);
  stalled_ = false;
  ++restarts_;
}

void Match::vacate(SeatId seat) {
  Place& place = places_[seat];
  if (place.occupant == Occupant::human) --humans_;

  place.occupant = Occupant::nobody;
  place.pilot.reset();
}

void Match::advance(Time now) {
  while (is_due(now)) {
    enforce_deadline(now);

    const bool must_wait =
        std::ranges::any_of(places_, [this](const Place& place) { return holds_up(place); });
    if (must_wait) return;
    commit();
  }
}

bool Match::is_due(Time now) const {
  if (simulation_->finished() || is_full()) return false;
  if (paused_at_ && tick() >= *paused_at_) return false;
  return time_of(tick()) <= now;
}

bool Match::holds_up(const Place& place) const {
  return place.occupant == Occupant::human && place.seat.holds_up(tick());
}

// A seat that misses the deadline is given up on, unless there is nobody else to keep waiting.
void Match::enforce_deadline(Time now) {
  const bool is_overdue = now > time_of(tick()) + input_deadline;

  for (Place& place : places_) {
    if (!holds_up(place)) continue;

    stalled_ = is_overdue && is_alone();
    if (is_overdue && !is_alone()) place.seat.give_up();
  }
}

SeatInput Match::input_of(const Place& place) const {
  if (place.occupant == Occupant::pilot) return place.pilot->decide(*simulation_, tick());
  if (place.occupant == Occupant::nobody && rules_.notices_leaving) return left_input;
  return place.seat.input_for(tick());
}

void Match::commit() {
  for (SeatId seat = 0; seat < places_.size(); ++seat) {
    Place& place = places_[seat];
    inputs_[seat] = rules_.controls.read(input_of(place));
    if (inputs_[seat].pressed.any()) place.has_pressed = true;
  }

  simulation_->step(inputs_);
  replay_.record(inputs_, *simulation_);
}

void Match::describe(Snapshot& snapshot, Time now) const {
  snapshot.tick = tick();
  snapshot.clock_ms = milliseconds_in(now - time_of(tick()));
  snapshot.restarts = restarts_;
  snapshot.waiting = is_waiting();
  snapshot.alone = is_alone();

  snapshot.state.clear();
  simulation_->save(snapshot.state);
}

SeatReport Match::take_report(SeatId seat) {
  Place& place = places_[seat];
  const SeatReport report{.inputs_ahead = std::max(0, place.seat.until() - tick()),
                          .absences = place.seat.absences(),
                          .early_ms = place.early_ms};
  place.early_ms.reset();
  return report;
}

CommittedInputs Match::committed_inputs(const AskInputs& ask) const {
  CommittedInputs piece{.match = ask.match, .first = std::clamp(ask.first, 0, tick())};
  for (const std::vector<InputRun>& runs : replay_.inputs)
    piece.seats.push_back(slice(runs, piece.first, std::min(ask.ticks, ticks_a_piece)));
  return piece;
}

Replay Match::replay() const {
  Replay replay = replay_;
  replay.hash = simulation_->hash();
  return replay;
}

std::vector<bool> Match::bots() const {
  std::vector<bool> bots;
  std::ranges::transform(places_, std::back_inserter(bots), &Place::is_bot);
  return bots;
}

}  // namespace hopline::server
