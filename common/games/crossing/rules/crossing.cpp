#include "common/games/crossing/rules/crossing.hpp"

#include <span>
#include <vector>

#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/places.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/race.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

constexpr Controls hopping_controls{.held = direction_buttons, .pressed = direction_buttons, .aims = false};

ModeInfo race_mode() {
  return {.id = "race",
          .fewest_seats = 2,
          .most_seats = most_frogs,
          .options = {{.id = rounds_option, .low = 1, .high = most_rounds, .usual = 3},
                      {.id = "crossings", .low = 1, .high = most_crossings, .usual = 3}}};
}

RuleSet rule_set_1() {
  return {.version = 1,
          .modes = {{.id = "arcade", .endless = true},
                    {.id = "classic"},
                    {.id = "daily", .endless = true, .daily = true},
                    race_mode()},
          .start = start_of<Crossing>,
          .controls = hopping_controls};
}

RuleSet rule_set_2() {
  return {.version = timed_race_version,
          .modes = {race_mode()},
          .start = start_of<Crossing>,
          .controls = hopping_controls,
          .notices_leaving = true};
}

}  // namespace

State Crossing::start(const World& world) {
  State state{.is_timed_race = world.is_timed_race(), .players = std::vector<Player>(world.setup().seats)};

  if (world.mode() == Mode::race) {
    start_race(world, state);
  } else {
    start_solo(world, state);
  }
  return state;
}

void Crossing::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  ++state.tick;

  if (world.mode() == Mode::race) {
    step_race(world, state, inputs);
  } else {
    step_solo(world, state, inputs);
  }
}

// Decoding has already held each number to its range, and each list to its length.
bool Crossing::valid(const World& world, const State& state) {
  if (world.mode() == Mode::race) {
    if (state.race.round < 1 || state.race.round > world.rounds()) return false;
  }

  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    if (!is_valid(state.players[seat].frog, course_of(world, state, seat))) return false;
  }
  return true;
}

Standings Crossing::standings(const World& world, const State& state) {
  Standings standings;
  for (const Player& player : state.players)
    standings.seats.push_back({.score = player.score, .deaths = player.deaths, .progress = player.crossings});

  if (world.mode() == Mode::race) {
    rank_race(world, state, standings);
  } else {
    rank_solo(state, standings);
  }
  return standings;
}

const Game& game() {
  static const Game game{"crossing", {rule_set_1(), rule_set_2()}};
  return game;
}

}  // namespace hopline::crossing
