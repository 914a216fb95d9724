// The pilot tries each way of steering, and takes a safe one that brings its gun to bear.
#include "common/games/asteroids/rules/asteroids.hpp"

namespace hopline::asteroids {
namespace {

constexpr int home_x = 220 * pixel;
constexpr int caution = 8 * pixel;
// It means to steer for this long, and then to drift.
constexpr Tick swerve_ticks = 14;
constexpr Tick ticks_a_look = 2;
constexpr auto directions =
    std::to_array<Xy>({{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}});

Tick ticks_unharmed(const State& state, Xy direction, Tick foresight) {
  Ship ship = state.ship;
  for (Tick ahead = 1; ahead < foresight; ++ahead) {
    ship.steer(ahead <= swerve_ticks ? direction : Xy{});
    for (std::size_t index = 0; ahead % ticks_a_look == 0 && index < state.rocks.size(); ++index) {
      Rock rock = state.rocks[index];
      rock.at.x -= rock.speed * ahead;
      if (std::abs(rock.at.x - ship.at.x) < 2 * margin && ship.touches(rock, caution)) return ahead;
    }
  }
  return foresight;
}

// Level with the rock that takes the least steering, gold first.
Xy wanted_place(const State& state) {
  const auto effort = [&](const Rock& rock) {
    const bool is_ahead = rock.at.x > state.ship.at.x + 4 * margin;
    return std::tuple(!is_ahead, rock.size != Size::gold, std::abs(rock.at.y - nose.y - state.ship.at.y));
  };
  const auto target = std::ranges::min_element(state.rocks, {}, effort);
  return {home_x, target == state.rocks.end() ? state.ship.at.y : target->at.y - nose.y};
}

}  // namespace

SeatInput fly(const PlainWorld& /*world*/, const State& state, Skill skill) {
  const Xy wanted = wanted_place(state);
  const Xy best = std::ranges::min(directions, {}, [&](Xy direction) {
    const Xy then = state.ship.at + Xy{direction.x * 6 * ship_speed, direction.y * 6 * ship_speed};
    return std::pair(-ticks_unharmed(state, direction, by_skill(skill, 8, 20, 36)),
                     std::abs(then.x - wanted.x) + std::abs(then.y - wanted.y));
  });
  SeatInput input;
  input.held.set(best.x < 0 ? Button::left : Button::right, best.x != 0);
  input.held.set(best.y < 0 ? Button::up : Button::down, best.y != 0);
  input.held.set(Button::primary, std::ranges::any_of(state.rocks, [&](const Rock& rock) {
                   return rock.at.x > state.ship.at.x && std::abs(rock.at.y - state.ship.at.y) < 2 * margin;
                 }));
  return input;
}

}  // namespace hopline::asteroids
