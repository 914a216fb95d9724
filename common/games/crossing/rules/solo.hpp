// The rules of classic and arcade: lives, flies and levels.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

inline constexpr int arcade_lives = 3;
inline constexpr int fly_points = 200;
inline constexpr int fly_coins = 5;
inline constexpr int points_for_a_life = 20'000;

// For a level that took this long.
constexpr int speed_bonus(Tick taken) {
  const int half_seconds = taken / (ticks_per_second / 2);
  return std::max(0, 500 - 10 * half_seconds);
}

constexpr bool has_eaten(const Run& run, std::size_t fly) { return ((run.flies_eaten >> fly) & 1) != 0; }

void start_solo(const World& world, State& state);
void step_solo(const World& world, State& state, std::span<const SeatInput> inputs);
void rank_solo(const State& state, Standings& standings);

}  // namespace hopline::crossing
