// The crossing: a frog, a road and a river. This is all that the engine sees of it.
#pragma once

#include <span>

#include "common/games/crossing/rules/pilot.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

struct Crossing {
  using World = crossing::World;
  using State = crossing::State;
  using Pilot = crossing::Pilot;

  static State start(const World& world);
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static bool finished(const State& state) { return state.finished; }
  static bool valid(const World& world, const State& state);
  static const Player& own(const State& state, SeatId seat) { return state.players[seat]; }
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::crossing
