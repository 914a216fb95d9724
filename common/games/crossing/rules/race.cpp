#include "common/games/crossing/rules/race.hpp"

namespace hopline::crossing {
namespace {

// Those who have finished come first, in order of arrival; then the rest, by progress.
int round_place(const State& state, SeatId seat) {
  const auto merit = [&](SeatId of) {
    const int arrival = state.race.placings[of].arrival;
    return std::tuple(arrival > 0, -arrival, state.players[of].crossings, state.players[of].furthest);
  };
  int place = 1;
  for (SeatId other = 0; other < state.players.size(); ++other) place += merit(other) > merit(seat) ? 1 : 0;
  return place;
}

int points_for(int place) { return points_by_place[static_cast<std::size_t>(place - 1)]; }

void begin_round(const World& world, State& state, Tick starts_at) {
  ++state.race.round;
  state.race.starts_at = starts_at;
  state.race.ends_at = starts_at + round_limit(world.crossings_to_win());
  for (Player& player : state.players) player = {.deaths = player.deaths, .score = player.score};
  for (Placing& placing : state.race.placings) placing.arrival = 0;
}

void end_round(State& state) {
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    state.race.placings[seat].points += points_for(round_place(state, seat));
    lift_to_grass(state.players[seat].frog);
  }
}

void play_race(const World& world, Player& player, const Course& course, const SeatInput& input, Tick now) {
  if (input.absent) lift_to_grass(player.frog);
  player.play(course, input.absent ? SeatInput{} : input, now);
  if (player.frog.due_back() && !is_home(world, player)) player.respawn();
}

// Frogs that finish in the same tick share the place.
void note_arrivals(const World& world, State& state) {
  Race& race = state.race;
  const auto count_home = [&] {
    return std::ranges::count_if(race.placings, [](const Placing& placing) { return placing.arrival > 0; });
  };
  const int place = 1 + static_cast<int>(count_home());
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    if (race.placings[seat].arrival > 0 || !is_home(world, state.players[seat])) continue;
    race.placings[seat].arrival = place;
    race.ends_at = std::min(race.ends_at, state.tick + grace_ticks);
  }
  // No notice is needed when no frog is left in play.
  if (count_home() == std::ssize(race.placings)) race.ends_at = state.tick;
}

void follow_schedule(const World& world, State& state) {
  const Tick since_end = state.tick - state.race.ends_at;
  if (since_end == 0) end_round(state);
  if (state.race.round == world.rounds()) {
    state.finished = since_end >= notice_ticks;
  } else if (since_end >= results_ticks) {
    begin_round(world, state, state.tick + countdown_ticks);
  }
}

}  // namespace

void start_race(const World& world, State& state) {
  state.race.placings.resize(state.players.size());
  begin_round(world, state, 0);
}

void step_race(const World& world, State& state, std::span<const SeatInput> inputs) {
  const bool racing = state.tick > state.race.starts_at && state.tick <= state.race.ends_at;
  const Course& course = course_of(world, state, 0);
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    play_race(world, state.players[seat], course, racing ? inputs[seat] : SeatInput{}, state.tick);
  }
  if (racing) note_arrivals(world, state);
  follow_schedule(world, state);
}

void rank_race(const World& world, const State& state, Standings& standings) {
  standings.round = state.race.round;
  standings.rounds = world.rounds();
  standings.goal = world.crossings_to_win();
  standings.round_over = state.tick >= state.race.ends_at;
  for (SeatId seat = 0; seat < standings.seats.size(); ++seat) {
    Standing& standing = standings.seats[seat];
    standing.points = state.race.placings[seat].points;
    standing.round_place = round_place(state, seat);
    standing.round_points = points_for(standing.round_place);
    standing.place += static_cast<int>(std::ranges::count_if(
        state.race.placings, [&](const Placing& other) { return other.points > standing.points; }));
    standing.won = state.finished && standing.place == 1;
  }
}

}  // namespace hopline::crossing
