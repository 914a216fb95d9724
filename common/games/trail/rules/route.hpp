// The search for a safe way to the end of a stretch, by the same rules that move a real frog.
#pragma once

#include <optional>
#include <vector>

#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// In the tick after `tick`, a frog that sits at `from` hops that way.
struct Move {
  Tick tick = 0;
  Spot from;
  Direction direction = Direction::up;
};

struct RouteRequest {
  Frog frog;  // which sits
  Bounds bounds;
  Tick now = 0;

  Tick delay = 0;   // before the first hop
  Tick rest = 0;    // after each landing
  Tick margin = 0;  // each hop must be safe this much sooner or later too
  std::optional<Trick> trick;
};

// The hops, the first one last. Empty if the search finds no way soon.
std::vector<Move> find_route(const Course& course, const RouteRequest& request);

}  // namespace hopline::trail
