#include "client/ui/confetti.hpp"

#include <cmath>

#include "client/ui/catalogue.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/random.hpp"

namespace hopline::client {
namespace {

constexpr int confetti_pieces = 70;
// In pixels a second.
constexpr int slowest_fall = 110;
constexpr int fastest_fall = 240;
// Pieces start up to this far above the field, so that they do not arrive together.
constexpr int highest_start = 700;
// A piece starts again at the top once it is this far out of sight.
constexpr float fall_margin = 20;

constexpr float sway = 26;
constexpr float pixels_a_sway_radian = 60;
constexpr float degrees_a_pixel = 1.7F;

}  // namespace

// Every frame draws the same random numbers, so the pieces need no state.
void add_confetti(Scene& scene, float seconds) {
  Random random(0);
  const float above_canvas = wide_field.y - scene.field.y;
  const float lap = scene.field.height + hud_height + 2 * fall_margin;

  for (int piece = 0; piece < static_cast<int>(confetti_pieces * scene.field.height / wide_field.height);
       ++piece) {
    const auto x = static_cast<float>(random.between(0, static_cast<int>(canvas_width)));
    const auto speed = static_cast<float>(random.between(slowest_fall, fastest_fall));
    const float fallen = speed * seconds - static_cast<float>(random.between(0, highest_start));

    const Point at{x + sway * std::sin(fallen / pixels_a_sway_radian),
                   std::fmod(fallen + above_canvas, lap) - above_canvas - fall_margin};
    scene.sprites.push_back({.kind = "ui/confetti",
                             .pose = piece % confetti_poses,
                             .at = at,
                             .layer = Layer::controls,
                             .degrees = fallen * degrees_a_pixel});
  }
}

}  // namespace hopline::client
