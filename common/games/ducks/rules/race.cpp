#include "common/games/ducks/rules/race.hpp"

#include <algorithm>
#include <optional>

#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/units.hpp"

namespace hopline::ducks {
namespace {

// A hit scores a point more for each so many ticks of flight that the duck had left, so good shots seldom
// tie.
constexpr Tick ticks_a_bonus_point = 3;

// A duck that is missed thrice costs its points and no life.
void shoot_in_race(State& state, Contestant& contestant, std::optional<Aim> aim) {
  shoot(state, aim, std::max(0, flight_ticks - state.age()) / ticks_a_bonus_point);
  if (state.phase != Phase::escaping) return;

  state.lives = first_lives;
  contestant.count_death();
}

// Its path follows from the tick alone.
void fly_for_its_time(const PlainWorld& world, State& state) {
  if (state.age() < flight_ticks) {
    fly(state, world.random(state.tick), speed_in(duck_number(state.tick)));
    return;
  }

  state.enter(Phase::escaping);
  state.events.raise(Event::escape, state.duck / pixel);
}

void move_duck(const PlainWorld& world, State& state) {
  switch (state.phase) {
    case Phase::reloading: break;
    case Phase::flying: fly_for_its_time(world, state); break;
    case Phase::struck: hang(state); break;
    case Phase::falling:
      if (fall(state)) reload(state);
      break;
    case Phase::escaping:
      if (flee(state)) reload(state);
      break;
  }
}

}  // namespace

void Race::play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input) {
  copy.begin_tick();

  // As alone, the shot is judged against the state that the player saw.
  if (copy.phase == Phase::flying && input.pressed.has(Button::primary))
    shoot_in_race(copy, contestant, input.aim);
  move_duck(world, copy);

  if (copy.tick % turn_ticks != rises_after) return;
  copy.shots = shots_a_duck;
  release_duck(copy, world.random(copy.tick));
}

Showing Race::showing(const World& /*world*/, const Copy& copy) {
  return {.merit = copy.score, .progress = copy.score, .score = copy.score, .coins = copy.coins};
}

}  // namespace hopline::ducks
