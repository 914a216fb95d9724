// How Asteroids looks and sounds.
#pragma once

#include "common/games/asteroids/rules/state.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"

namespace hopline::asteroids {

const GameLook& look();
void draw(const PlainWorld& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const PlainWorld& world, const State& state, SeatId seat);
bool is_down(const PlainWorld& world, const State& state, SeatId seat);

}  // namespace hopline::asteroids
