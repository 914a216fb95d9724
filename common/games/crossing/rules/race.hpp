// The course of a race: its rounds, who has finished them, and who has left.
#pragma once

#include <span>

#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

inline constexpr Tick grace_ticks = 15 * ticks_per_second;  // for the others, once one has finished
inline constexpr Tick results_ticks = 5 * ticks_per_second;
inline constexpr Tick countdown_ticks = 3 * ticks_per_second;
static_assert(grace_ticks >= notice_ticks && results_ticks >= notice_ticks);

// Half a minute, and as much again for each crossing.
constexpr Tick round_limit(int crossings) { return (30 + 30 * crossings) * ticks_per_second; }

// Whether the coming tick is one in which frogs race.
inline bool is_racing(const State& state) {
  return state.tick >= state.race.starts_at && state.tick < state.race.ends_at;
}

inline bool is_home(const World& world, const Player& player) {
  return player.crossings >= world.crossings_to_win();
}

void start_race(const World& world, State& state);
void step_race(const World& world, State& state, std::span<const SeatInput> inputs);

}  // namespace hopline::crossing
