// The pilot tries each way of steering, and takes a safe one that brings its gun to bear.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/asteroids/rules/race.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::asteroids {
namespace {

constexpr int usual_home_x = 220 * pixel;
constexpr int caution = 8 * pixel;          // the room that it leaves round the ship
constexpr int nearby = 128 * pixel;         // along one axis; a rock further off cannot matter
constexpr int shortest_shot = 256 * pixel;  // a nearer rock is too late to line up with

constexpr Tick ticks_at_a_home = 10 * ticks_per_second;  // in a race

// It means to steer for this long, and then to drift.
constexpr Tick swerve_ticks = 14;
constexpr Tick ticks_between_checks = 2;
// It judges a direction by where this much of it would take the ship.
constexpr Tick aiming_ticks = 6;

constexpr auto directions =
    std::to_array<Xy>({{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}});

// Whether a ship that is there `ahead` ticks from now is too near a rock.
bool is_in_danger(const State& state, const Ship& ship, Tick ahead) {
  return std::ranges::any_of(state.rocks, [&](Rock rock) {
    rock.at.x -= rock.speed * ahead;
    return std::abs(rock.at.x - ship.at.x) < nearby && ship.touches(rock, caution);
  });
}

Tick ticks_unharmed(const State& state, Xy direction, Tick foresight) {
  Ship ship = state.ship;
  for (Tick ahead = 1; ahead < foresight; ++ahead) {
    ship.steer(ahead <= swerve_ticks ? direction : Xy{});

    if (ahead % ticks_between_checks != 0) continue;
    if (is_in_danger(state, ship, ahead)) return ahead;
  }
  return foresight;
}

// Level with the rock that takes the least steering, gold first.
Xy wanted_place(const State& state, int home_x) {
  if (state.rocks.empty()) return {home_x, state.ship.at.y};

  const auto effort = [&](const Rock& rock) {
    const bool is_too_near = rock.at.x <= state.ship.at.x + shortest_shot;
    const int steering = std::abs(rock.at.y - nose.y - state.ship.at.y);
    return std::tuple(is_too_near, rock.size != Size::gold, steering);
  };
  return {home_x, std::ranges::min_element(state.rocks, {}, effort)->at.y - nose.y};
}

// The safest, and of equally safe ones the one that leads nearest to where it wants to be.
Xy best_direction(const State& state, Tick foresight, int home_x) {
  const Xy wanted = wanted_place(state, home_x);

  return std::ranges::min(directions, {}, [&](Xy direction) {
    const Xy then = state.ship.at + direction * (aiming_ticks * ship_speed);
    const int distance = std::abs(then.x - wanted.x) + std::abs(then.y - wanted.y);
    return std::pair(-ticks_unharmed(state, direction, foresight), distance);
  });
}

bool sees_a_target(const State& state) {
  return std::ranges::any_of(state.rocks, [&](const Rock& rock) {
    return rock.at.x > state.ship.at.x && std::abs(rock.at.y - state.ship.at.y) < nearby;
  });
}

SeatInput fly_from(int home_x, const State& state, Skill skill) {
  const Tick foresight = by_skill(skill, 8, 20, 36);
  const Xy direction = best_direction(state, foresight, home_x);

  SeatInput input;
  input.held.set(Button::left, direction.x < 0);
  input.held.set(Button::right, direction.x > 0);
  input.held.set(Button::up, direction.y < 0);
  input.held.set(Button::down, direction.y > 0);
  input.held.set(Button::primary, sees_a_target(state));
  return input;
}

}  // namespace

SeatInput fly(const PlainWorld& /*world*/, const State& state, Skill skill) {
  return fly_from(usual_home_x, state, skill);
}

// While its mind wanders, it steers on as it was, and forgets to fire.
SeatInput Race::Pilot::decide(const World& /*world*/, const State& state, const Quirks& quirks) {
  if (state.is_wrecked()) return {};

  const Skill skill = quirks.skill();
  if (quirks.is_distracted(state.tick, by_skill(skill, 90, 75, 35), by_skill(skill, 54, 42, 24)))
    return {.held = input_.held & direction_buttons};

  // Each keeps its own distance, or all would fly as one.
  const int home_x = quirks.random(state.tick / ticks_at_a_home).between(100, 440) * pixel;

  // The expert's caution costs more points than it saves.
  input_ = fly_from(home_x, state, std::min(skill, Skill::regular));
  return input_;
}

}  // namespace hopline::asteroids
