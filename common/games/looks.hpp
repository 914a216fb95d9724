// The look of each game in the list: the only way from a client to any game's drawing.
#pragma once

#include <span>
#include <string_view>

#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {

std::span<const GameLook* const> looks();

// The game must be in the list.
const GameLook& look_of(std::string_view game);

void draw(const Simulation& simulation, const Viewer& viewer, Scene& scene);
Outcome outcome_of(const Simulation& simulation, SeatId seat);
// Whether the seat has lost a life, and is not yet back in play.
bool is_down(const Simulation& simulation, SeatId seat);

}  // namespace hopline
