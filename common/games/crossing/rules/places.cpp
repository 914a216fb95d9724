#include "common/games/crossing/rules/places.hpp"

#include <cstddef>
#include <tuple>

#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

// A higher merit is a better place, and equal merits share one.
int place_by(const auto& merit, const State& state, SeatId seat) {
  int place = 1;
  for (SeatId other = 0; other < state.players.size(); ++other) {
    if (merit(other) > merit(seat)) ++place;
  }
  return place;
}

// Those who have finished come first, in order of arrival; then the rest, by progress; then those who left.
int round_place(const State& state, SeatId seat) {
  const auto merit = [&](SeatId of) {
    const Placing& placing = state.race.placings[of];
    const Player& player = state.players[of];
    return std::tuple(!placing.is_out_of_round(), placing.has_finished(), -placing.arrival, player.crossings,
                      player.furthest);
  };
  return place_by(merit, state, seat);
}

// Those who stayed come first. Match points decide, and then the lower total time.
int match_place(const State& state, SeatId seat) {
  const auto merit = [&](SeatId of) {
    const Placing& placing = state.race.placings[of];
    return std::tuple(!placing.has_left(), placing.points, -placing.total_time);
  };
  return place_by(merit, state, seat);
}

// Rows alone never add up to a crossing's points, so the score tells.
bool has_ever_crossed(const Player& player) {
  static_assert(most_rounds * (goal_row - 1) * row_points < crossing_points);
  return player.score >= crossing_points;
}

// For each crossing that the match is long: one coin, and one more for each place above the last.
int prize_coins(const World& world, const State& state, SeatId seat, int place) {
  if (state.race.placings[seat].has_left()) return 0;
  if (!has_ever_crossed(state.players[seat])) return 0;

  const int match_length = world.rounds() * world.crossings_to_win();
  const int places_above_last = static_cast<int>(state.players.size()) - place;
  return match_length * (1 + places_above_last);
}

void add_times_and_prize(const World& world, const State& state, SeatId seat, Standing& standing) {
  const Placing& placing = state.race.placings[seat];
  if (placing.has_finished()) standing.round_time = placing.arrival;
  standing.total_time = placing.total_time;

  if (state.finished) standing.coins = prize_coins(world, state, seat, standing.place);
}

}  // namespace

int round_points(const State& state, SeatId seat) {
  if (state.race.placings[seat].is_out_of_round()) return 0;
  return points_by_place[static_cast<std::size_t>(round_place(state, seat) - 1)];
}

void rank_race(const World& world, const State& state, Standings& standings) {
  standings.round = state.race.round;
  standings.rounds = world.rounds();
  standings.goal = world.crossings_to_win();
  standings.round_over = state.tick >= state.race.ends_at;
  standings.timed = world.is_timed_race();

  for (SeatId seat = 0; seat < standings.seats.size(); ++seat) {
    Standing& standing = standings.seats[seat];
    standing.left = state.race.placings[seat].has_left();
    standing.round_place = round_place(state, seat);
    standing.round_points = round_points(state, seat);

    standing.points = state.race.placings[seat].points;
    standing.place = match_place(state, seat);
    standing.won = state.finished && standing.place == 1 && !standing.left;

    if (standings.timed) add_times_and_prize(world, state, seat, standing);
  }
}

}  // namespace hopline::crossing
