// The pilot waits for its reaction time and then shoots, with a tremble that grows with the duck's speed.
#include <algorithm>
#include <cstdint>

#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/ducks/rules/race.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::ducks {
namespace {

SeatInput shot_at_duck(const State& state, Random random, int tremble) {
  const auto x = static_cast<std::int16_t>(state.duck.x / pixel + random.between(-tremble, tremble));
  const auto y = static_cast<std::int16_t>(state.duck.y / pixel + random.between(-tremble, tremble));
  return {.pressed = Buttons::of(Button::primary), .aim = Aim{x, y}};
}

}  // namespace

SeatInput hunt(const PlainWorld& world, const State& state, Skill skill) {
  if (state.phase != Phase::flying) return {};

  const Tick reaction_time = by_skill(skill, 80, 60, 45);
  const Tick aiming_since = std::max(state.since, state.shot_at);
  if (state.tick - aiming_since < reaction_time) return {};

  // A negative purpose, so that its numbers are not the duck's own.
  return shot_at_duck(state, world.random(-state.tick),
                      by_skill(skill, 14, 9, 0) * speed_in(state.round()) / pixel);
}

// Its time for each shot varies, and a second shot comes sooner than a first.
SeatInput Race::Pilot::decide(const World& /*world*/, const State& state, const Quirks& quirks) {
  if (state.phase != Phase::flying) return {};

  const Tick aiming_since = std::max(state.since, state.shot_at);
  Random random = quirks.random(aiming_since);
  const Tick first_shot = by_skill(quirks.skill(), 70, 50, 36) + random.between(0, 24);
  const Tick reaction_time = state.shots == shots_a_duck ? first_shot : first_shot / 2;
  if (state.tick - aiming_since < reaction_time) return {};

  const int steadiest = by_skill(quirks.skill(), 44, 32, 24);
  return shot_at_duck(state, random, steadiest + 5 * speed_in(duck_number(state.tick)) / (2 * pixel));
}

}  // namespace hopline::ducks
