// Ducks: a shooting gallery with wind-up ducks and a cork gun.
#pragma once

#include <optional>
#include <span>

#include "common/games/ducks/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"

namespace hopline::ducks {

// How near a shot must come. It is a little more than is drawn.
inline constexpr int duck_reach = 52 * pixel;

// A duck rises from behind the reeds, and then keeps to the open sky.
inline constexpr int reeds_y = 720 * pixel;
inline constexpr Xy sky_from{60 * pixel, 150 * pixel};
inline constexpr Xy sky_to{1220 * pixel, 510 * pixel};

int speed_in(int round);

// The steps of a tick, which the race puts together in its own way.
void release_duck(State& state, Random random);
void fly(State& state, Random random, int speed);
// A press without an aim shoots where the last one did. A hit scores `bonus` more.
void shoot(State& state, std::optional<Aim> aim, int bonus = 0);
void hang(State& state);
// These two are true once the duck is gone.
bool fall(State& state);
bool flee(State& state);
void reload(State& state);

// The pilot.
SeatInput hunt(const PlainWorld& world, const State& state, Skill skill);

struct Ducks : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, hunt>, last_events> {
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static bool valid(const World& world, const State& state);
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::ducks
