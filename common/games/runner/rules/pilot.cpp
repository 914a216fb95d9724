// The pilot times each jump and roll to be half done at the obstacle.
#include <algorithm>

#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {
namespace {

bool is_obstacle_ahead(const Thing& thing) { return thing.kind != Kind::coin && thing.at.x > 0; }

// How many ticks before an obstacle it acts. A less skilled pilot is early or late.
Tick lead_for(const PlainWorld& world, const Thing& obstacle, Skill skill) {
  const Tick move_ticks = hangs(obstacle.kind) ? roll_ticks : jump_ticks;
  const Tick sloppiness = by_skill(skill, 14, 8, 0);
  return move_ticks / 2 + world.random(-obstacle.serial).between(-sloppiness, sloppiness);
}

}  // namespace

SeatInput run(const PlainWorld& world, const State& state, Skill skill) {
  // The expert leaves the bar alone, which is what proves that every course can be passed.
  if (state.is_bar_full() && skill != Skill::expert) return tap(Button::secondary);
  if (!state.is_on_ground()) return {};

  const auto next = std::ranges::find_if(state.things, is_obstacle_ahead);
  if (next == state.things.end()) return {};
  if (next->at.x > lead_for(world, *next, skill) * state.speed()) return {};

  if (!hangs(next->kind)) return tap(Button::up);
  return state.rolling > 0 ? SeatInput{} : tap(Button::down);
}

}  // namespace hopline::runner
