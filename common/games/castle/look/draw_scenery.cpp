// Draws the sky and the landscape, which change along the course: from a meadow in the morning, through a
// forest and autumn farmland, to crags at sunset.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/games/castle/look/assets.hpp"
#include "common/games/castle/look/drawing.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

constexpr float horizon = 640;
constexpr float haze_y = 560;

// The light of one stretch.
struct Daylight {
  Color top;
  Color haze;
  Point sun;
  float clouds = 1;  // their opacity
};

constexpr std::array<Daylight, stretches> daylights{{
    {{0x6d, 0xbb, 0xee}, {0xdf, 0xf1, 0xf2}, {1070, 181}, 1},
    {{0x6c, 0xc6, 0xc9}, {0xe6, 0xf5, 0xd8}, {900, 130}, 0.8F},
    {{0xf3, 0xc9, 0x8b}, {0xff, 0xf1, 0xcf}, {1000, 250}, 0.85F},
    {{0x8c, 0x74, 0xc9}, {0xff, 0xb9, 0x8f}, {1080, 400}, 0.45F},
}};
constexpr Daylight nightfall{{0x14, 0x1a, 0x4d}, {0x7a, 0x48, 0x84}, {1100, 760}, 0.15F};
constexpr Color night_veil{20, 16, 70, 80};
constexpr Tick nightfall_ticks = 50;

// One stretch gives way to the next over this many columns.
constexpr float changing_columns = 24;

// Where the clouds are at tick 0, with x in the rules' units and y in pixels. They drift one unit a tick.
constexpr auto clouds = std::to_array<Xy>({{4000, 140}, {11'000, 250}, {18'000, 195}});

struct Landscape {
  std::string_view kind;
  float y = 0;
  double scroll = 1;  // where the level's own speed is 1
  int first_id = 0;
};

constexpr double cloud_scroll = 0.06;
constexpr int sun_id = clouds.size();
constexpr Landscape mountains{"castle/mountains", horizon - 160, 0.12, sun_id + 1};
constexpr Landscape hills{"castle/hills", horizon - 53, 0.35, mountains.first_id + stretches};

// Where the view is on the course.
struct Passage {
  int from = 0;
  int to = 0;
  float done = 0;  // of the change from the one stretch to the other
};

Passage passage_at(const Level& level, int camera) {
  const float length = static_cast<float>(level.door) / stretches;
  const float column = static_cast<float>(camera) / tile;
  const int from = std::min(static_cast<int>(column / length), stretches - 1);
  if (from == stretches - 1) return {from, from};

  const float to_go = length * static_cast<float>(from + 1) - column;
  return {from, from + 1, std::max(0.0F, 1 - to_go / changing_columns)};
}

Daylight between(const Daylight& from, const Daylight& to, float share) {
  return {mixed(from.top, to.top, share),
          mixed(from.haze, to.haze, share),
          {std::lerp(from.sun.x, to.sun.x, share), std::lerp(from.sun.y, to.sun.y, share)},
          std::lerp(from.clouds, to.clouds, share)};
}

// Night falls at the castle, for the fireworks.
float darkness_of(const State& state) {
  return state.phase == Phase::home ? share_of(state.age(), nightfall_ticks) : 0;
}

void draw_night(float darkness, Scene& scene) {
  scene.sprites.push_back(
      {.kind = "castle/stars", .at = {canvas_width / 2, 224}, .layer = Layer::decals, .opacity = darkness});

  scene.veil = night_veil;
  scene.veil.alpha = static_cast<std::uint8_t>(night_veil.alpha * darkness);
}

// Each cloud has a shape of its own.
void draw_sky(const Daylight& light, Tick now, Scene& scene) {
  scene.sky = {light.top, light.haze, haze_y};
  scene.sprites.push_back(
      {.id = sprite_id(scenery_part, sun_id), .kind = "castle/sun", .at = light.sun, .layer = Layer::decals});

  for (int index = 0; const Xy cloud : clouds) {
    scene.add_scenery({.id = sprite_id(scenery_part, index),
                       .kind = "castle/cloud",
                       .pose = index,
                       .at = {in_pixels((cloud.x - now) % canvas_extent.x), static_cast<float>(cloud.y)},
                       .opacity = light.clouds},
                      cloud_scroll);
    ++index;
  }
}

// The new one has come before the old one goes, so that the sky never shows through both.
void draw_landscape(const Landscape& landscape, Passage passage, Scene& scene) {
  const auto add = [&](int stretch, float presence) {
    scene.add_scenery({.id = sprite_id(scenery_part, landscape.first_id + stretch),
                       .kind = landscape.kind,
                       .pose = stretch,
                       .at = {0, landscape.y},
                       .opacity = std::min(1.0F, 2 * presence)},
                      landscape.scroll);
  };

  add(passage.from, 1 - passage.done);
  if (passage.done > 0) add(passage.to, passage.done);
}

}  // namespace

void draw_scenery(const Level& level, const State& state, Scene& scene) {
  const Passage passage = passage_at(level, state.camera);
  const Daylight day = between(daylights[static_cast<std::size_t>(passage.from)],
                               daylights[static_cast<std::size_t>(passage.to)], passage.done);
  const float darkness = darkness_of(state);

  if (darkness > 0) draw_night(darkness, scene);
  draw_sky(between(day, nightfall, darkness), state.tick, scene);
  draw_landscape(mountains, passage, scene);
  draw_landscape(hills, passage, scene);
}

}  // namespace hopline::castle
