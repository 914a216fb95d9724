#include "common/games/asteroids/rules/race.hpp"

#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/units.hpp"

namespace hopline::asteroids {
namespace {

// The usual speeds, in a field that is as thick as it is alone after half a minute.
constexpr Pace race_pace{
    .bullet_speed = 14 * pixel, .rock_percent = 100, .head_start = 30 * ticks_per_second};

// A shield lasts until no rock is this near.
constexpr int elbow_room = 24 * pixel;

// A rock never waits for room, which would let a seat's shots change what comes.
void send_rock_on_time(const PlainWorld& world, State& state) {
  const bool is_due = state.next_rock_in <= 1;
  if (is_due && state.rocks.size() == most_of_each) state.rocks.erase(state.rocks.begin());

  send_rock_if_due(world, state, race_pace);
}

// It comes back where it was wrecked.
void repair(Race::Copy& copy, Contestant& contestant) {
  count_down(copy.repairing);
  if (copy.repairing > 0) return;

  copy.wrecked_for = 0;
  contestant.shield = Race::terms.shield;
}

void fly_in_race(Race::Copy& copy, Contestant& contestant, const SeatInput& input) {
  steer_and_fire(copy, input);
  if (is_near_a_rock(copy, elbow_room)) contestant.prolong_shield();
  if (contestant.shield > 0 || !is_near_a_rock(copy, 0)) return;

  wreck(copy);
  copy.ship.velocity = {};
  copy.repairing = repair_ticks;
  contestant.count_death();
}

}  // namespace

void Race::play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input) {
  copy.begin_tick();

  move_rocks_and_bullets(copy, race_pace.bullet_speed);
  if (!copy.is_wrecked() && !contestant.is_away) break_rocks(copy, race_pace.bullet_speed);
  send_rock_on_time(world, copy);

  if (copy.is_wrecked()) {
    repair(copy, contestant);
  } else {
    fly_in_race(copy, contestant, input);
  }
}

Showing Race::showing(const World& /*world*/, const Copy& copy) {
  return {.merit = copy.score, .progress = copy.score, .score = copy.score, .coins = copy.coins};
}

}  // namespace hopline::asteroids
