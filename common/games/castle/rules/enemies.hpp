// How enemies wake, patrol and chase.
#pragma once

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"

namespace hopline::castle {

void move_enemies(const World& world, State& state);

}  // namespace hopline::castle
