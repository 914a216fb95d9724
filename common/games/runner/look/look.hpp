// How Runner looks and sounds.
#pragma once

#include "common/games/runner/rules/runner.hpp"
#include "common/scene/game_look.hpp"

namespace hopline::runner {

const GameLook& look();
void draw(const PlainWorld& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const PlainWorld& world, const State& state, SeatId seat);

}  // namespace hopline::runner
