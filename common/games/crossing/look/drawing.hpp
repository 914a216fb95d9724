// What the parts of the crossing's drawing share: places on the canvas, sprites' ids and a frog's fates.
#pragma once

#include <concepts>
#include <cstdint>

#include "common/games/crossing/look/assets.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/lane.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::crossing {

inline constexpr float cell_pixels = canvas_width / columns;

constexpr float pixels(int units) { return static_cast<float>(units) * cell_pixels / cell; }

constexpr Point point_of(Spot spot) {
  return {pixels(spot.x), canvas_height - (static_cast<float>(spot.row) + 0.5F) * cell_pixels};
}

enum class Part : std::uint8_t { ground = 1, thing, beam, horn, ripple, fly, firefly, frog, shadow, glow };

inline constexpr int ids_a_level = 0x10000;

// The level is part of an id, so that nothing glides from one course into the next.
constexpr SpriteId sprite_id(Part part, int level, std::integral auto index) {
  const int first_of_level = level % 256 * ids_a_level;
  return hopline::sprite_id(static_cast<std::uint8_t>(part), first_of_level + static_cast<int>(index));
}

// Of the sprite that shows one slot of a thing.
SpriteId thing_id(const Course& course, int row, const Thing& thing, int slot);

// How a frog's trip ended.
struct Fate {
  Message title;
  Message advice;
  const CueKind* cue = nullptr;
};

constexpr Fate fate_of(Phase phase) {
  switch (phase) {
    case Phase::crossed: return {tr("Across!"), {}, &crossed_cue};
    case Phase::run_over: return {tr("Hit by traffic!"), tr("Wait for a gap"), &run_over_cue};
    case Phase::drowned: return {tr("Fell in the water!"), tr("This frog cannot swim"), &drowned_cue};
    case Phase::swept_away: return {tr("Swept away!"), tr("Hop off before the edge"), &swept_cue};
    case Phase::bitten: return {tr("Snapped up!"), tr("Keep clear of the jaws"), &bitten_cue};
    default: return {};
  }
}

void draw_course(const World& world, const State& state, SeatId followed, Scene& scene);
void draw_player(const World& world, const State& state, SeatId seat, const Viewer& viewer, Scene& scene);
void draw_hud(const World& world, const State& state, const Viewer& viewer, Scene& scene);

}  // namespace hopline::crossing
