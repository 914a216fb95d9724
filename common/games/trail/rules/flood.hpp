// Where the flood is, and so where a frog may go.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// A royale's depends on the tick alone, and keeps gaining. docs/games.md says whom it catches when.
constexpr int royale_flood(Tick tick) {
  constexpr std::int64_t minute = std::int64_t{60} * ticks_per_second;
  const std::int64_t time = std::min<std::int64_t>(tick, 30 * minute);

  const std::int64_t creep = time * 2 / 5;
  const std::int64_t gain = time * time / (3 * minute);
  const std::int64_t surge = time * time * time / (20 * minute * minute);
  return first_flood + static_cast<int>(creep + gain + surge);
}

inline int flood_of(const World& world, const State& state) {
  return world.is_royale() ? royale_flood(state.tick) : state.run.flood;
}

// A frog does not hop into the flood.
inline Bounds bounds_of(const World& world, const State& state) {
  const int flood = flood_of(world, state);
  return {.lowest = flood < 0 ? 0 : flood / flood_ticks_a_row + 1, .goal = world.goal()};
}

}  // namespace hopline::trail
