// Fills a lane round the way through its stretch: traffic misses that way, and floats meet it, on every beat.
#pragma once

#include <optional>

#include "common/games/trail/rules/difficulty.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// Where and when a frog on the way comes down in a row.
struct Landing {
  int x = 0;
  Tick tick = 0;
};

// `heading` is 1 to the right, and -1 to the left.
Lane road_lane(Landing landing, int heading, const Difficulty& difficulty, Random& random);
Lane railway_lane(Landing landing, int heading, const Difficulty& difficulty, Random& random);
Lane river_lane(Landing landing, int heading, const Difficulty& difficulty, Random& random);

// It patrols between the middles of those columns. Nothing, if it cannot do so and miss the way.
std::optional<Snake> snake_between(int first, int last, Landing landing, const Difficulty& difficulty,
                                   Random& random);

}  // namespace hopline::trail
