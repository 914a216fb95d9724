// The pilot waits for its reaction time and then shoots, with a tremble that grows with the duck's speed.
#include <algorithm>
#include <cstdint>

#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::ducks {

SeatInput hunt(const PlainWorld& world, const State& state, Skill skill) {
  if (state.phase != Phase::flying) return {};

  const Tick reaction_time = by_skill(skill, 80, 60, 45);
  const Tick aiming_since = std::max(state.since, state.shot_at);
  if (state.tick - aiming_since < reaction_time) return {};

  // A negative purpose, so that its numbers are not the duck's own.
  Random random = world.random(-state.tick);
  const int tremble = by_skill(skill, 14, 9, 0) * speed_in(state.round()) / pixel;
  const auto x = static_cast<std::int16_t>(state.duck.x / pixel + random.between(-tremble, tremble));
  const auto y = static_cast<std::int16_t>(state.duck.y / pixel + random.between(-tremble, tremble));
  return {.pressed = Buttons::of(Button::primary), .aim = Aim{x, y}};
}

}  // namespace hopline::ducks
