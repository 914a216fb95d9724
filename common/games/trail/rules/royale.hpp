// The course of a royale: whom the flood has caught, who is left, and how they are placed.
#pragma once

#include "common/games/trail/rules/moves.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

void start_royale(State& state);
void step_royale(const World& world, State& state, Moves moves);

int frogs_left(const State& state);
// One is left, or none, and the match is about to end.
inline bool is_decided(const State& state) { return state.race.ends_at < last_tick; }
// It has been caught or has left, and that has played out.
bool has_bowed_out(const State& state, SeatId seat);

// Those who are left come first, by their furthest row; then the rest, the last one out first. Equals share a
// place.
int royale_place_of(const State& state, SeatId seat);
void rank_royale(const State& state, Standings& standings);

}  // namespace hopline::trail
