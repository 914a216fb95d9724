// A run alone: one life, and the flood behind it.
#pragma once

#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// How long a death plays before the run is over.
inline constexpr Tick last_bow_ticks = 75;

inline bool has_set_out(const State& state) { return state.clock() > 0; }

void step_solo(const World& world, State& state, const SeatInput& input);

}  // namespace hopline::trail
