// What the parts of Castle's drawing share.
#pragma once

#include <cstdint>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/geometry.hpp"
#include "common/text/text.hpp"

namespace hopline::castle {

inline constexpr Message key_guide =
    tr("{left} / {right}: walk   ·   {up}: jump   ·   {down}: stop   ·   {secondary}: fire");

// Why the hero has lost a life, or nothing if it has not.
constexpr Message fate_of(Phase phase) {
  switch (phase) {
    case Phase::caught: return tr("Caught!");
    case Phase::drowned: return tr("Fell in the river!");
    case Phase::out_of_time: return tr("Out of time!");
    default: return {};
  }
}

enum Part : std::uint8_t {
  scenery_part = 1,
  tile_part,
  water_part,
  thing_part,
  prize_part,
  landmark_part,
  enemy_part,
  bullet_part,
  hero_part
};

// Where a place in the level is on the canvas, raised by `lift` pixels.
inline Point on_canvas(const Scene& scene, Xy at, float lift = 0) {
  return {scene.seen_at(static_cast<double>(at.x) / pixel), canvas_height - in_pixels(at.y) - lift};
}

void draw_scenery(const Level& level, const State& state, Scene& scene);
void draw_level(const Level& level, const State& state, Scene& scene);
void draw_hero(const State& state, const Character& character, Scene& scene);
void draw_cast(const Level& level, const State& state, const Character& character, Scene& scene);
void draw_hud(const State& state, Scene& scene);
HudField bullets_field(const State& state);

}  // namespace hopline::castle
