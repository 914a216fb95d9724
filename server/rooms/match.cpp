#include "server/rooms/match.hpp"

namespace hopline::server {
namespace {

std::vector<Participant> players_of(const std::vector<Entrant>& entrants) {
  std::vector<Participant> players;
  std::ranges::transform(entrants, std::back_inserter(players), &Entrant::player);
  return players;
}

}  // namespace

Match::Match(std::uint64_t id, std::unique_ptr<Simulation> simulation, const std::vector<Entrant>& entrants,
             Time now)
    : id_(id),
      simulation_(std::move(simulation)),
      replay_(*simulation_, players_of(entrants)),
      places_(entrants.size()),
      origin_(now + countdown) {
  for (SeatId seat = 0; seat < entrants.size(); ++seat) {
    if (entrants[seat].bot) places_[seat].pilot = simulation_->pilot(seat, *entrants[seat].bot);
    places_[seat].human = !entrants[seat].bot;
  }
}

void Match::receive(SeatId seat, const Inputs& inputs, Time now) {
  Place& place = places_[seat];
  if (!place.seat.accept(inputs, tick(), static_cast<Tick>(ticks_in(now - origin_)))) return;
  if (stalled_ && !paused_at_) {
    restart_at(place.seat.until(), now);
  } else {
    place.early_ms = milliseconds_in(time_of(place.seat.until()) - now);
  }
}

void Match::receive(const Pause& pause, Time now) {
  if (!is_alone()) return;
  const Tick at = std::clamp(pause.tick, tick(), tick() + prediction_horizon);
  paused_at_ = pause.on ? std::optional(at) : std::nullopt;
  if (!pause.on) restart_at(at, now);
}

void Match::restart_at(Tick tick, Time now) {
  origin_ = now + countdown - duration_of(tick);
  stalled_ = false;
  ++restarts_;
}

void Match::vacate(SeatId seat) {
  places_[seat].human = false;
  places_[seat].pilot.reset();
}

void Match::advance(Time now) {
  while (!simulation_->finished() && time_of(tick()) <= now && is_ready(now)) commit();
}

// Gives up on seats that have missed the deadline, unless there is only one human to wait for.
bool Match::is_ready(Time now) {
  if (paused_at_ && tick() >= *paused_at_) return false;
  const bool overdue = now > time_of(tick()) + input_deadline;
  for (Place& place : places_) {
    if (!place.human || !place.seat.holds_up(tick())) continue;
    stalled_ = overdue && is_alone();
    if (!overdue || stalled_) return false;
    place.seat.give_up();
  }
  return true;
}

void Match::commit() {
  std::array<SeatInput, max_seats> storage;
  const std::span inputs = std::span(storage).first(places_.size());
  for (SeatId seat = 0; seat < places_.size(); ++seat) {
    const Place& place = places_[seat];
    inputs[seat] = place.pilot ? place.pilot->decide(*simulation_, tick()) : place.seat.input_for(tick());
  }
  simulation_->step(inputs);
  replay_.record(inputs, *simulation_);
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

void Match::describe_seat(Snapshot& snapshot, std::optional<SeatId> seat) {
  snapshot.seats.clear();
  if (!seat) return;
  Place& place = places_[*seat];
  snapshot.seats.push_back({std::max(0, place.seat.until() - tick()), place.seat.absences(),
                            std::exchange(place.early_ms, std::nullopt)});
}

CommittedInputs Match::committed_inputs(const AskInputs& ask) const {
  CommittedInputs piece{ask.match, std::clamp(ask.first, 0, tick()), {}};
  for (const std::vector<InputRun>& runs : replay_.inputs) {
    RunReader reader(runs);
    reader.skip(piece.first);
    std::vector<InputRun>& part = piece.seats.emplace_back();
    for (Tick left = std::min(ask.ticks, ticks_a_piece); left > 0 && reader.has_next(); --left)
      append(part, reader.next());
  }
  return piece;
}

Replay Match::replay() const {
  Replay replay = replay_;
  replay.hash = simulation_->hash();
  return replay;
}

}  // namespace hopline::server
