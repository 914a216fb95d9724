// Who stands where in a race, and what a place earns: match points for a round, and coins for the match.
#pragma once

#include <array>

#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

inline constexpr std::array<int, most_frogs> points_by_place{10, 8, 6, 5, 4, 3, 2, 1};

// The match points that a seat would get if the round ended as it stands.
int round_points(const State& state, SeatId seat);

void rank_race(const World& world, const State& state, Standings& standings);

}  // namespace hopline::crossing
