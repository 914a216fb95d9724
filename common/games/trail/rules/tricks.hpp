// Gifts, and the tricks that frogs play on each other with them.
//
// A trick is fixed when it is sent, and lands `notice_ticks` later. Nothing about its target changes before
// its warning begins, which is no sooner than a client can predict. So every client knows of it in time.
#pragma once

#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/moves.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

inline constexpr Tick warning_ticks = ticks_per_second;
inline constexpr Tick afterglow_ticks = 90;  // for both ends to see how it went

inline bool is_warning(const Trick& trick, Tick now) {
  return trick.upshot == Upshot::on_its_way && now >= trick.lands_at - warning_ticks;
}

// Which way a gust blows.
inline Direction side_of(const Trick& gust) {
  return gust.lands_at % 2 == 0 ? Direction::left : Direction::right;
}

// For a frog that has just landed. It holds one gift at a time.
void open_gift(const World& world, State& state, SeatId seat);
void use_gift_if_asked(const World& world, State& state, SeatId seat, const SeatInput& input);

// After the frogs have moved.
void land_tricks(const World& world, State& state, Moves moves);

// What a trick does to a frog as it lands. False if it misses.
bool strike(const Trick& trick, Frog& frog, const Course& course, Bounds bounds);

}  // namespace hopline::trail
