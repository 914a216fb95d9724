// The pilot times each jump and roll to be half done at the obstacle.
#include <algorithm>

#include "common/games/runner/rules/race.hpp"
#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {
namespace {

bool is_obstacle_ahead(const Thing& thing) { return thing.kind != Kind::coin && thing.at.x > 0; }

// `error_at` gives how many ticks early or late it is for an obstacle.
SeatInput pass_obstacles(const State& state, const auto& error_at) {
  if (!state.is_on_ground()) return {};

  const auto next = std::ranges::find_if(state.things, is_obstacle_ahead);
  if (next == state.things.end()) return {};

  const Tick move_ticks = hangs(next->kind) ? roll_ticks : jump_ticks;
  if (next->at.x > (move_ticks / 2 + error_at(*next)) * state.speed()) return {};

  if (!hangs(next->kind)) return tap(Button::up);
  return state.rolling > 0 ? SeatInput{} : tap(Button::down);
}

}  // namespace

SeatInput run(const PlainWorld& world, const State& state, Skill skill) {
  // The expert leaves the bar alone, which is what proves that every course can be passed.
  if (state.is_bar_full() && skill != Skill::expert) return tap(Button::secondary);

  const Tick sloppiness = by_skill(skill, 14, 8, 0);
  return pass_obstacles(state, [&](const Thing& obstacle) {
    return world.random(-obstacle.serial).between(-sloppiness, sloppiness);
  });
}

// It blunders now and then, and more often as the course speeds up.
SeatInput Race::Pilot::decide(const World& /*world*/, const State& state, const Quirks& quirks) {
  if (state.is_bar_full()) return tap(Button::secondary);

  const Tick sloppiness = by_skill(quirks.skill(), 9, 8, 7);
  const int percent_faster = 100 * (state.speed() - first_speed) / (top_speed - first_speed);
  const int blunders_in_1000 = by_skill(quirks.skill(), 150, 60, 16) * percent_faster / 100;

  return pass_obstacles(state, [&](const Thing& obstacle) {
    Random random = quirks.random(obstacle.serial);
    const bool blunders = random.between(0, 999) < blunders_in_1000;
    return blunders ? -jump_ticks / 2 : random.between(-sloppiness, sloppiness);
  });
}

}  // namespace hopline::runner
