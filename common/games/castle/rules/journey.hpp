// The course of a game: flags, the clock, deaths, the view, and the way into the castle.
#pragma once

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/input.hpp"

namespace hopline::castle {

// A hero that has come so far is home.
int finish_line(const Level& level);

// Begins a life at the last flag that was reached.
void stand_at_flag(const Level& level, State& state);

// One tick of play, of dying, and of walking in under the fireworks.
void travel(const Level& level, State& state, const SeatInput& input);
void play_out_death(const Level& level, State& state);
void celebrate(const World& world, State& state);

// Scrolls the view.
void follow_hero(const Level& level, State& state);

}  // namespace hopline::castle
