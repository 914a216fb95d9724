#include "server/rooms/match.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/codec/hash.hpp"
#include "common/games/list.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {
namespace {

std::vector<Participant> players_of(const std::vector<Entrant>& entrants) {
  std::vector<Participant> players;
  std::ranges::transform(entrants, std::back_inserter(players), &Entrant::player);
  return players;
}

// While a seat is shaky, it is given this long to show that it is steady again.
constexpr Duration delay_beside_a_shaky_seat = input_deadline / 2;
// People who are out watch the server's bots for so long, and then the rest is played unseen.
constexpr Tick ticks_of_pilots_alone = 10 * ticks_per_second;
// A millisecond or two of work.
constexpr Tick ticks_a_hurried_turn = 10 * ticks_per_second;
// A run takes at most 14 bytes.
constexpr std::size_t most_runs_a_piece = largest_server_frame / 16;

// At most `ticks` of them, from `first` on.
std::vector<InputRun> slice(const std::vector<InputRun>& runs, Tick first, Tick ticks) {
  std::vector<InputRun> part;

  Tick start = 0;
  for (const InputRun& run : runs) {
    const Tick taken = std::min(start + run.ticks, first + ticks) - std::max(start, first);
    if (taken > 0) part.push_back({run.input, static_cast<std::uint16_t>(taken)});

    start += run.ticks;
    if (start >= first + ticks) break;
  }
  return part;
}

std::size_t runs_in(const CommittedInputs& piece) {
  std::size_t runs = 0;
  for (const std::vector<InputRun>& seat : piece.seats) runs += seat.size();
  return runs;
}

}  // namespace

Match::Match(std::uint64_t id, const Setup& setup, const std::vector<Entrant>& entrants, Time now)
    : id_(id),
      simulation_(start_simulation(setup)),
      replay_(*simulation_, players_of(entrants)),
      places_(entrants.size()),
      origin_(now + wait_before(0)),
      rules_(*choice_of(setup)->rules),
      inputs_(entrants.size()),
      changes_(entrants.size()) {
  for (SeatId seat = 0; seat < entrants.size(); ++seat) {
    const Entrant& entrant = entrants[seat];
    Place& place = places_[seat];
    place.is_bot = entrant.is_bot;
    place.is_companion = entrant.is_companion;

    if (entrant.pilot) place.pilot = simulation_->pilot(seat, *entrant.pilot);
    if (entrant.crowd_skill) place.pilot = simulation_->crowd_pilot(seat, *entrant.crowd_skill);

    if (place.pilot) {
      place.occupant = Occupant::pilot;
    } else if (!place.is_companion) {
      ++connections_;
    }
  }
}

void Match::receive(SeatId seat, const Inputs& inputs, Time now) {
  Place& place = places_[seat];
  const auto due = static_cast<Tick>(ticks_in(now - origin_));
  const bool was_away = place.seat.is_away();
  const bool took_any = place.seat.accept(inputs, tick(), due);
  if (!took_any) return;

  place.is_unplugged = false;
  if (was_away) place.reputation.come_back(now);

  // Whoever comes back to a stalled match gets a countdown, once all their seats are back. Anyone else is
  // told how early they were.
  if (stalled_ && !paused_at_) {
    if (!is_held_up()) restart_at(place.seat.until(), now);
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
  if (place.occupant == Occupant::human && !place.is_companion) --connections_;

  place.occupant = Occupant::nobody;
  place.pilot.reset();
}

// Those who reach a goal end the race soon by themselves. Those who fall on the way might wait for minutes.
bool Match::is_left_to_pilots() const {
  if (places_.size() > most_seats_in_a_race ||
      std::ranges::count(places_, Occupant::pilot, &Place::occupant) == 0)
    return false;

  const std::vector<Standing> seats = simulation_->standings().seats;
  for (SeatId seat = 0; seat < places_.size(); ++seat) {
    const bool has_fallen = seats[seat].is_done && !seats[seat].round_time;
    if (places_[seat].occupant == Occupant::human && !has_fallen) return false;
  }
  return true;
}

void Match::review_hurry() {
  if (hurries_at_ == last_tick && is_left_to_pilots()) hurries_at_ = tick() + ticks_of_pilots_alone;
}

void Match::hurry() {
  for (Tick count = 0; count < ticks_a_hurried_turn && !simulation_->finished() && !is_full(); ++count)
    commit();
}

void Match::advance(Time now) {
  if (is_hurrying()) {
    hurry();
    return;
  }

  ease_delay(now);

  while (is_due(now)) {
    if (must_wait(now)) {
      if (!is_alone()) delay_.rise_to(now - time_of(tick()));
      return;
    }
    commit();
  }
}

void Match::ease_delay(Time now) {
  if (is_alone()) delay_.clear();

  const auto is_shaky = [&](const Place& place) {
    return place.occupant == Occupant::human && place.reputation.is_shaky(now);
  };
  const bool needs_delay = delay_.length() > 0s && std::ranges::any_of(places_, is_shaky);
  delay_.fall(needs_delay ? delay_beside_a_shaky_seat : 0s, now);
}

bool Match::is_due(Time now) const {
  if (simulation_->finished() || is_full()) return false;
  if (paused_at_ && tick() >= *paused_at_) return false;
  return time_of(tick()) + delay_.length() <= now;
}

bool Match::holds_up(SeatId seat) const {
  const Place& place = places_[seat];
  return place.occupant == Occupant::human && place.seat.holds_up(tick()) && !is_out(seat);
}

bool Match::is_held_up() const {
  for (SeatId seat = 0; seat < places_.size(); ++seat) {
    if (holds_up(seat)) return true;
  }
  return false;
}

bool Match::must_wait(Time now) {
  bool waits = false;
  for (SeatId seat = 0; seat < places_.size(); ++seat) {
    if (holds_up(seat) && waits_for(places_[seat], now)) waits = true;
  }
  return waits;
}

// A seat that misses the deadline is given up on, unless there is nobody else to keep waiting.
bool Match::waits_for(Place& place, Time now) {
  const bool is_overdue = now > time_of(tick()) + input_deadline;
  if (is_alone()) {
    stalled_ = is_overdue;
    return true;
  }

  const bool is_worth_waiting_for = !place.is_unplugged && !place.reputation.is_shaky(now);
  if (is_worth_waiting_for && !is_overdue) return true;

  place.seat.give_up();
  ++new_absences_;
  if (!place.is_unplugged) place.reputation.miss(now);
  return false;
}

// In place, since passing so odd a size through registers stalls the processor.
void Match::take_input(Place& place, SeatInput& input) const {
  if (place.occupant == Occupant::pilot) {
    input = place.pilot->decide(*simulation_, tick());
  } else {
    const bool has_left = place.occupant == Occupant::nobody && rules_.notices_leaving;
    input = has_left ? left_input : place.seat.input_for(tick());
  }

  rules_.controls.trim(input);
  if (input.pressed.any() || input.held.any()) place.has_pressed = true;
}

void Match::commit() {
  for (SeatId seat = 0; seat < places_.size(); ++seat) take_input(places_[seat], inputs_[seat]);

  simulation_->step(inputs_);
  replay_.record(inputs_, *simulation_);
  changes_.add(inputs_);
  check_.reset();
  is_full_ = replay_.is_full(rules_.controls);
}

void Match::prefetch_seat(SeatId seat) const {
  const Place& place = places_[seat];
  prefetch(place.occupant);
  place.seat.prefetch_around(tick() + ticks_per_packet);
}

void Match::prefetch_its_parts() const {
  prefetch_start_of(*simulation_);
  prefetch_all(inputs_);
  prefetch_all(replay_.inputs);
  changes_.prefetch_for_adding();

  for (const Place& place : places_) {
    prefetch_from(place.occupant, place.seat);
    place.seat.prefetch_around(tick());
  }
}

void Match::prefetch_for_commit() const {
  for (const Place& place : places_) {
    if (place.pilot) prefetch_start_of(*place.pilot);
  }
  for (const std::vector<InputRun>& runs : replay_.inputs) {
    if (!runs.empty()) prefetch(runs.back());
  }
}

void Match::describe(SnapshotHead& head, Time now) const {
  head.tick = tick();
  head.clock_ms = milliseconds_in(now - time_of(tick()));
  head.restarts = restarts_;
  head.waiting = is_waiting();
  head.alone = is_alone();
}

StateCheck Match::check(Bytes& scratch) {
  if (check_) return *check_;

  scratch.clear();
  simulation_->save(scratch);
  return check_.emplace(check_of(hash_of(scratch, setup().seed)));
}

void Match::report(SeatId seat, SeatReport& report) {
  Place& place = places_[seat];
  report.inputs_ahead = std::max(0, place.seat.until() - tick());
  report.absences = place.seat.absences();
  report.early_ms = std::exchange(place.early_ms, std::nullopt);
}

CommittedInputs Match::committed_inputs(const AskInputs& ask) const {
  CommittedInputs piece{.match = ask.match, .first = std::clamp(ask.first, 0, tick())};

  for (Tick ticks = std::clamp(ask.ticks, 0, ticks_a_piece);; ticks /= 2) {
    piece.seats.clear();
    for (const std::vector<InputRun>& runs : replay_.inputs)
      piece.seats.push_back(slice(runs, piece.first, ticks));
    if (runs_in(piece) <= most_runs_a_piece) return piece;
  }
}

Replay Match::replay() const {
  Replay replay = replay_;
  replay.hash = simulation_->hash();
  return replay;
}

bool Match::has_put_a_person_out() const {
  for (SeatId seat = 0; seat < places_.size(); ++seat) {
    if (!places_[seat].is_bot && has_pressed(seat) && is_out(seat)) return true;
  }
  return false;
}

}  // namespace hopline::server
