// Asteroids: a ship, and rocks that keep coming.
#pragma once

#include <span>

#include "common/games/asteroids/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"

namespace hopline::asteroids {

inline constexpr int gold_coins = 2;
// Where bullets leave the ship, from its centre.
inline constexpr Xy nose{56 * pixel, 8 * pixel};

// The pilot.
SeatInput fly(const PlainWorld& world, const State& state, Skill skill);

struct Asteroids : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, fly>, last_events> {
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::asteroids
