// Trail's look: all that the front ends see of it.
#pragma once

#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

const GameLook& look();

void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const World& world, const State& state, SeatId seat);
bool is_down(const World& world, const State& state, SeatId seat);

}  // namespace hopline::trail
