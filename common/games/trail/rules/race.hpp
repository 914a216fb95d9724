// The course of a race: who has finished, who has left, and how they are placed.
#pragma once

#include "common/games/trail/rules/moves.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

inline constexpr Tick respawn_ticks = 66;
inline constexpr Tick race_limit = 4 * 60 * ticks_per_second;
inline constexpr Tick grace_ticks = 20 * ticks_per_second;  // for the others, once one has finished
static_assert(grace_ticks >= notice_ticks);

void start_race(State& state);
void step_race(const World& world, State& state, Moves moves);
// One frog's part of a step. An absent frog waits on the grass.
void move_racer(const World& world, State& state, SeatId seat, const SeatInput& input);

// Those who have finished come first, by their tick; then the rest, by their furthest row; then those who
// left. Equals share a place.
int place_of(const State& state, SeatId seat);
void rank_race(const World& world, const State& state, Standings& standings);

}  // namespace hopline::trail
