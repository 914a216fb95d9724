#include "client/ui/sight.hpp"

#include <algorithm>

#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// In pixels a second. A tap moves the sight a little, and a held key sweeps it.
constexpr float slowest_sight = 480;
constexpr float fastest_sight = 1150;
constexpr float sight_pickup = 2200;  // each second
// After a stalled frame the sight must not leap.
constexpr float longest_drift_seconds = 0.1F;

}  // namespace

void Sight::move_to(Point at) {
  at_ = {std::clamp(at.x, 0.0F, canvas_width), std::clamp(at.y, hud_height, canvas_height)};
}

void Sight::drift(Time now) {
  const float seconds = std::min(longest_drift_seconds, seconds_in(now - drifted_at_));
  drifted_at_ = now;
  speed_ = keys_.any() ? std::min(fastest_sight, speed_ + sight_pickup * seconds) : slowest_sight;

  const SeatInput keys{.held = keys_};
  const auto run = [&](Button back, Button forth) {
    return static_cast<float>(keys.along(back, forth)) * speed_ * seconds;
  };
  move_to({at_.x + run(Button::left, Button::right), at_.y + run(Button::up, Button::down)});
}

void Sight::show_in(Scene& scene) const {
  for (Sprite& sprite : scene.sprites) {
    if (sprite.is_sight) sprite.at = at_;
  }
}

}  // namespace hopline::client
