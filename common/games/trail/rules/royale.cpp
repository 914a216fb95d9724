#include "common/games/trail/rules/royale.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <vector>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/moves.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/race.hpp"
#include "common/games/trail/rules/solo.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/tricks.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/sim/input.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

constexpr std::array podium_coins{30, 20, 10};
constexpr int outlasted_for_a_coin = 5;
// In rows: a bar shows no less than this, from the flood to the leader.
constexpr int shortest_field = 12;

// People have the first seats, so those are nearest to the middle.
Spot start_spot_of(SeatId seat) {
  const int place = static_cast<int>(seat) % columns;
  const int aside = (place + 1) / 2;
  return {centre_of(middle_column + (place % 2 == 0 ? aside : -aside)), 0};
}

// No bubble saves it.
void drown_if_caught(const World& world, State& state, SeatId seat) {
  Player& player = state.players[seat];
  const Bounds bounds = bounds_of(world, state);
  if (player.frog.place().row >= bounds.lowest) return;

  if (!player.frog.dead()) ++player.deaths;
  player.frog.has_bubble = false;
  kill(player.frog, Death::flooded, world.course(), bounds);

  player.gift = Gift::none;
  player.ink = 0;
  state.race.racers[seat].done_at = state.tick;
}

void move(const World& world, State& state, SeatId seat, const SeatInput& input) {
  Racer& racer = state.race.racers[seat];
  Frog& frog = state.players[seat].frog;

  if (!racer.is_racing()) {
    if (frog.dead()) frog.age = std::min(frog.age + 1, oldest_age);
  } else if (input.left) {
    return_to_grass(frog);
    racer.has_left = true;
    racer.done_at = state.tick;
  } else {
    move_racer(world, state, seat, input);
    drown_if_caught(world, state, seat);
  }
}

// The higher the better.
int merit_of(const State& state, SeatId seat) {
  const Racer& racer = state.race.racers[seat];
  return racer.is_racing() ? last_tick + 1 + state.players[seat].furthest : racer.done_at;
}

// By seat.
std::vector<int> places_in(const State& state) {
  std::vector<int> merits(state.players.size());
  for (SeatId seat = 0; seat < merits.size(); ++seat) merits[seat] = merit_of(state, seat);

  std::vector<int> best_first = merits;
  std::ranges::sort(best_first, std::greater{});

  std::vector<int> places;
  places.reserve(merits.size());
  for (const int merit : merits) {
    const auto first_equal = std::ranges::lower_bound(best_first, merit, std::greater{});
    places.push_back(1 + static_cast<int>(first_equal - best_first.begin()));
  }
  return places;
}

// As in a race, but stretched over all the seats, so that the last of those who are left draws as the last.
void count_ranks_of_those_left(State& state) {
  const std::vector<int> places = places_in(state);
  const int last_seat = static_cast<int>(places.size()) - 1;
  const int last_left = std::max(1, frogs_left(state) - 1);

  for (SeatId seat = 0; seat < places.size(); ++seat) {
    Racer& racer = state.race.racers[seat];
    racer.known_rank = racer.next_rank;
    racer.next_rank = std::min(last_seat, (places[seat] - 1) * last_seat / last_left);
  }
}

int prize_coins(int place, std::size_t seats) {
  const int outlasted = static_cast<int>(seats) - place;
  const auto step = static_cast<std::size_t>(place - 1);

  const bool has_earned_podium = step < podium_coins.size() && outlasted >= Knockout::finalists;
  return outlasted / outlasted_for_a_coin + (has_earned_podium ? podium_coins[step] : 0);
}

}  // namespace

void start_royale(State& state) {
  state.race.ends_at = last_tick;
  state.race.racers.resize(state.players.size());

  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Frog& frog = state.players[seat].frog;
    frog.grass = start_spot_of(seat);
    return_to_grass(frog);
  }
}

// The winner plays on to the end, since it cannot know in time that it has won.
void step_royale(const World& world, State& state, Moves moves) {
  ++state.tick;
  for (SeatId seat = moves.first; seat < moves.end(); ++seat) move(world, state, seat, moves.of(seat));
  land_tricks(world, state, moves);

  if (state.tick % notice_ticks == 0) count_ranks_of_those_left(state);

  const bool knows_all = moves.inputs.size() == state.players.size();
  if (knows_all && !is_decided(state) && frogs_left(state) <= 1) state.race.ends_at = state.tick;
  state.finished = state.tick >= state.race.ends_at + notice_ticks;
}

int frogs_left(const State& state) {
  return static_cast<int>(std::ranges::count_if(state.race.racers, &Racer::is_racing));
}

bool has_bowed_out(const State& state, SeatId seat) {
  const Racer& racer = state.race.racers[seat];
  return !racer.is_racing() && state.tick >= racer.done_at + last_bow_ticks;
}

int royale_place_of(const State& state, SeatId seat) {
  int place = 1;
  for (SeatId other = 0; other < state.players.size(); ++other) {
    if (merit_of(state, other) > merit_of(state, seat)) ++place;
  }
  return place;
}

void rank_royale(const State& state, Standings& standings) {
  const std::vector<int> places = places_in(state);
  const int flood_row = royale_flood(state.tick) / flood_ticks_a_row;

  standings.knockout = {.left = frogs_left(state), .chaser = flood_row};
  standings.goal = std::max(flood_row + shortest_field,
                            std::ranges::max(standings.seats, {}, &Standing::progress).progress);

  for (SeatId seat = 0; seat < places.size(); ++seat) {
    const Racer& racer = state.race.racers[seat];
    Standing& standing = standings.seats[seat];

    standing.place = places[seat];
    standing.round_place = places[seat];
    standing.left = racer.has_left && places[seat] > 1;
    standing.won = state.finished && places[seat] == 1;

    if (!racer.is_racing()) standing.out_at = racer.done_at;
    if (state.finished || !racer.is_racing()) standing.coins += prize_coins(places[seat], places.size());
  }
}

}  // namespace hopline::trail
