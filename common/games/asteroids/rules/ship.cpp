// How the ship flies, and its shape.
#include <algorithm>
#include <array>

#include "common/games/asteroids/rules/state.hpp"
#include "common/sim/geometry.hpp"

namespace hopline::asteroids {
namespace {

constexpr int ship_thrust = 28;
// Its centre stays this far inside the field.
constexpr Xy ship_clearance{56 * pixel, 40 * pixel};

struct Circle {
  Xy at;
  int radius = 0;
};

// The dome and the two ends, a little smaller than drawn.
constexpr auto hull = std::to_array<Circle>({
    {{0, -2 * pixel}, 28 * pixel},
    {{-30 * pixel, 12 * pixel}, 14 * pixel},
    {{32 * pixel, 12 * pixel}, 14 * pixel},
});

}  // namespace

void Ship::steer(Xy direction) {
  velocity.x = eased(velocity.x, direction.x * ship_speed, ship_thrust);
  velocity.y = eased(velocity.y, direction.y * ship_speed, ship_thrust);

  at.x = std::clamp(at.x + velocity.x, field_from.x + ship_clearance.x, field_to.x - ship_clearance.x);
  at.y = std::clamp(at.y + velocity.y, field_from.y + ship_clearance.y, field_to.y - ship_clearance.y);
}

bool Ship::touches(const Rock& rock, int slack) const {
  return std::ranges::any_of(hull, [&](const Circle& part) {
    return are_within(at + part.at, rock.at, part.radius + radius_of(rock.size) + slack);
  });
}

}  // namespace hopline::asteroids
