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
#include "common/sim/units.hpp"

namespace hopline::asteroids {

inline constexpr int gold_coins = 2;
// Where bullets leave the ship, from its centre.
inline constexpr Xy nose{56 * pixel, 8 * pixel};

struct Pace {
  int bullet_speed = 0;
  int rock_percent = 0;  // of their usual speed
  Tick head_start = 0;   // the field begins as it would be after so long
};

// The steps of a tick, which the race puts together in its own way.
void move_rocks_and_bullets(State& state, int speed);
void break_rocks(State& state, int speed);
void send_rock_if_due(const PlainWorld& world, State& state, const Pace& pace);
void steer_and_fire(State& state, const SeatInput& input);
bool is_near_a_rock(const State& state, int slack);
void wreck(State& state);

// The pilot.
SeatInput fly(const PlainWorld& world, const State& state, Skill skill);

struct Asteroids : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, fly>, last_events> {
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::asteroids
