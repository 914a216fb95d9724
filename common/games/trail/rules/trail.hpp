// Trail: an endless crossing, through six lands. This is all that the engine sees of it.
#pragma once

#include <span>

#include "common/games/trail/rules/pilot.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

struct Trail {
  using World = trail::World;
  using State = trail::State;
  using Pilot = trail::Pilot;

  static State start(const World& world);
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static void step_seat(const World& world, State& state, SeatId seat, const SeatInput& input);
  static bool is_out(const World& world, const State& state, SeatId seat);
  static bool finished(const State& state) { return state.finished; }
  static bool valid(const World& world, const State& state);
  static const Player& own(const State& state, SeatId seat) { return state.players[seat]; }
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::trail
