// How Runner looks and sounds.
#pragma once

#include "common/games/runner/rules/race.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::runner {

const GameLook& look();
void draw(const PlainWorld& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const PlainWorld& world, const State& state, SeatId seat);
bool is_down(const PlainWorld& world, const State& state, SeatId seat);

struct RaceLook {
  using Rules = Race;
  static constexpr Message done_title = tr("Crashed!");

  static void draw(const Race::World& world, const Race::Copy& copy, const Viewer& viewer, Scene& scene);
  static void draw_rival(const Race::Copy& copy, const Rival& rival, Scene& scene);
  static bool is_down(const Race::Copy& copy) { return copy.has_crashed(); }
};

}  // namespace hopline::runner
