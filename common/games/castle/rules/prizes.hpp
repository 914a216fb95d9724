// Blocks, coins, power-ups and flowers.
#pragma once

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"

namespace hopline::castle {

void bump_block(State& state, const Thing& block);

// Whatever is within the hero's grasp.
void pick_up(const Level& level, State& state);

}  // namespace hopline::castle
