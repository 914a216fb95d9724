// Draws the sky, the clouds and the far hills.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "common/games/castle/look/drawing.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/geometry.hpp"

namespace hopline::castle {
namespace {

constexpr float horizon = 640;
constexpr Color night_veil{20, 16, 70, 80};

// Where the clouds are at tick 0, with x in the rules' units and y in pixels. They drift one unit a tick.
constexpr auto clouds = std::to_array<Xy>({{4000, 140}, {11'000, 250}, {18'000, 195}});

// How fast each layer scrolls, where the level's own speed is 1.
constexpr double cloud_scroll = 0.06;
constexpr double mountain_scroll = 0.12;
constexpr double hill_scroll = 0.35;

// Night falls at the castle, for the fireworks.
void draw_nightfall(const State& state, Scene& scene) {
  const int percent = state.phase == Phase::home ? std::min(100, 2 * state.age()) : 0;
  if (percent == 0) return;

  scene.sprites.push_back({.kind = "castle/night",
                           .at = wide_field.centre(),
                           .layer = Layer::decals,
                           .opacity = static_cast<float>(percent) / 100});
  scene.veil = night_veil;
  scene.veil.alpha = static_cast<std::uint8_t>(night_veil.alpha * percent / 100);
}

}  // namespace

void draw_scenery(const State& state, Scene& scene) {
  scene.add_backdrop("castle/sky");
  draw_nightfall(state, scene);

  int layers = 0;
  const auto add_layer = [&](std::string_view kind, int pose, Point at, double scroll) {
    scene.add_scenery({.id = sprite_id(scenery_part, layers), .kind = kind, .pose = pose, .at = at}, scroll);
    ++layers;
  };

  for (const Xy cloud : clouds) {
    const Point at{in_pixels((cloud.x - state.tick) % canvas_extent.x), static_cast<float>(cloud.y)};
    add_layer("castle/cloud", layers, at, cloud_scroll);  // each has a shape of its own
  }
  add_layer("castle/mountains", 0, {0, horizon - 160}, mountain_scroll);
  add_layer("castle/hills", 0, {0, horizon - 63}, hill_scroll);
}

}  // namespace hopline::castle
