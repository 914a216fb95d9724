// Castle: a platformer. This is all that the engine sees of it.
#pragma once

#include <span>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/pilot.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"

namespace hopline::castle {

struct Castle : OneSeatRules<World, State, Pilot, last_events> {
  static State start(const World& world);
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static bool valid(const World& world, const State& state);
  static Standings standings(const World& world, const State& state);
};

// The parts of the score.
struct Tally {
  int time = 0;
  int lives = 0;
  int treasure = 0;
  int enemies = 0;

  int sum() const { return time + lives + treasure + enemies; }
};

Tally tally_of(const State& state);

const Game& game();

}  // namespace hopline::castle
