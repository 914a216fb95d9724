#include "common/games/crossing/rules/crossing.hpp"

#include "common/games/crossing/rules/race.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/sim/adapter.hpp"

namespace hopline::crossing {
State Crossing::start(const World& world) {
  State state{.players = std::vector<Player>(world.setup().seats)};
  world.mode() == Mode::race ? start_race(world, state) : start_solo(world, state);
  return state;
}

void Crossing::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  ++state.tick;
  world.mode() == Mode::race ? step_race(world, state, inputs) : step_solo(world, state, inputs);
}

// Decoding has already held each number to its range.
bool Crossing::valid(const World& world, const State& state) {
  const std::size_t seats = world.setup().seats;
  const bool is_race = world.mode() == Mode::race;
  if (state.players.size() != seats || state.runs.size() != (is_race ? 0 : seats)) return false;
  if (state.race.placings.size() != (is_race ? seats : 0)) return false;
  if (is_race && (state.race.round < 1 || state.race.round > world.rounds())) return false;
  for (SeatId seat = 0; seat < seats; ++seat) {
    if (!is_sound(state.players[seat].frog, course_of(world, state, seat))) return false;
  }
  return true;
}

Standings Crossing::standings(const World& world, const State& state) {
  Standings standings;
  for (const Player& player : state.players) {
    standings.seats.push_back({.score = player.score,
                               .deaths = player.deaths,

                               .progress = player.crossings});
  }
  world.mode() == Mode::race ? rank_race(world, state, standings) : rank_solo(state, standings);
  return standings;
}

const Game& game() {
  static const Game game{"crossing",
                         {{.version = 1,
                           .modes = {{.id = "arcade", .endless = true},
                                     {.id = "classic"},
                                     {.id = "daily", .endless = true, .daily = true},
                                     {.id = "race",
                                      .fewest_seats = 2,
                                      .most_seats = max_seats,
                                      .options = {{"rounds", 1, 9, 3}, {"crossings", 1, 9, 3}}}},
                           .start = start_of<Crossing>}}};
  return game;
}

}  // namespace hopline::crossing
