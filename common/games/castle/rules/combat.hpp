// What the hero's feet and bullets do to enemies, and what their touch does to the hero.
#pragma once

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"

namespace hopline::castle {

// If there is a bullet to fire.
void fire(State& state);
void move_bullets(const Level& level, State& state);

// `was_at` is where the hero was a tick ago. True if it has been caught.
bool meet_enemies(const Level& level, State& state, Xy was_at);

}  // namespace hopline::castle
