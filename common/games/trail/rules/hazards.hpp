// What kills a frog, row by row.
#pragma once

#include <optional>

#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/sinking.hpp"
#include "common/hopping/grid.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// What can reach a frog at `x` even in mid-hop.
std::optional<Death> traffic_at(const Row& row, int x, Tick now);

// What, if anything, kills a frog that is down at `spot`.
std::optional<Death> hazard_at(const Row& row, Spot spot, const SinkingPads& pads, Tick now);

// How long a railway's signal has been on, if it is: from a second before a train comes until it has gone.
std::optional<Tick> signal_age(const Row& railway, Tick now);

}  // namespace hopline::trail
