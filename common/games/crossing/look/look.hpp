// How the crossing looks and sounds.
#pragma once

#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

const GameLook& look();
void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const World& world, const State& state, SeatId seat);
bool is_down(const World& world, const State& state, SeatId seat);

}  // namespace hopline::crossing
