// How the hero walks, jumps and falls. It moves along one axis at a time, and by less than a tile, so
// it can neither pass through a wall nor end up in one.
#pragma once

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/input.hpp"

namespace hopline::castle {

// Gives the block that the hero's head has struck, if any.
const Thing* move_hero(const Level& level, State& state, const SeatInput& input);

bool is_in_a_wall(const Level& level, const State& state);

}  // namespace hopline::castle
