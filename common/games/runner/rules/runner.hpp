// Runner: an endless canyon, with things to jump over and things to roll under.
#pragma once

#include <span>

#include "common/games/runner/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {

// Where the runner's feet are on the canvas, in pixels.
inline constexpr Xy feet{280, 608};
// The power begins to fade with this much left.
inline constexpr Tick power_warning = 70;

// The steps of a tick, which the race puts together in its own way.
void move_runner(State& state, const SeatInput& input);
void scroll_course(State& state);
void meet_things(State& state);
void play_out_crash(State& state);
// Adds the next obstacle and its coins beyond the right edge, when they are due.
void lay_course(const PlainWorld& world, State& state);

// The pilot.
SeatInput run(const PlainWorld& world, const State& state, Skill skill);

struct Runner : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, run>, last_events> {
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::runner
