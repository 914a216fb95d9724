// How the crossing looks and sounds.
#pragma once

#include "common/games/crossing/rules/crossing.hpp"
#include "common/scene/game_look.hpp"

namespace hopline::crossing {

const GameLook& look();
void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const World& world, const State& state, SeatId seat);

}  // namespace hopline::crossing
