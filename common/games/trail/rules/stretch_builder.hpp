// Makes a stretch from its recipe: first the way through it, and then each row round that way.
#pragma once

#include "common/games/trail/rules/difficulty.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/layout.hpp"
#include "common/sim/random.hpp"

namespace hopline::trail {

// After those that the land has.
void add_stretch(Land& land, const Recipe& recipe, const Journey& journey, Random& random);

}  // namespace hopline::trail
