// Draws the tiles in view and what lies among them.
#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "common/games/castle/look/assets.hpp"
#include "common/games/castle/look/drawing.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

// After a bump, a block jolts, and its coin pops out and falls back.
constexpr Tick jolt_ticks = 10;
constexpr Tick pop_ticks = 24;

constexpr int plain_block_pose = 0;
constexpr int glinting_block_pose = 1;
constexpr int empty_block_pose = 2;

// Something that stands on the ground, outside the grid of tiles.
struct Landmark {
  std::string_view kind;
  float height = 0;  // of its picture
  int first_id = 0;
};

constexpr Landmark keep_landmark{"castle/keep", 448, 0};
constexpr Landmark death_landmark{"castle/marker", 56, 1};
constexpr Landmark flag_landmark{"castle/flag", 160, 2};
// From the middle of the view. Nothing further off can be seen.
constexpr int landmark_range = 15 * tile;

// From 0 to 1 and back over `length` ticks, and 0 from then on.
float arc_after(Tick age, Tick length) { return arc(share_of(age, length)); }

// Water ripples, a cave has a lamp in every fourth column, and other tiles vary by their place.
int tile_pose(Tile kind, int column, int row, Tick now) {
  if (kind == Tile::water) return animation_frame(now, 9, 4);
  if (kind == Tile::cave) return column % 4 == 0 && row == ground_row + 2 ? 1 : 0;
  return Random(0).branch(column * rows + row).between(0, sprite_of(kind).poses - 1);
}

// Water lies in front of whoever sinks in it, and under a bridge.
void draw_tile(Tile kind, int column, int row, Tick now, Scene& scene) {
  if (kind == Tile::bridge) draw_tile(Tile::water, column, row, now, scene);

  const bool is_river = kind == Tile::water || kind == Tile::deep || kind == Tile::bridge;
  scene.sprites.push_back({.id = sprite_id(kind == Tile::water ? water_part : tile_part, column * rows + row),
                           .kind = sprite_of(kind).kind,
                           .pose = tile_pose(kind, column, row, now),
                           .at = on_canvas(scene, {middle_of(column), middle_of(row)}),
                           .layer = is_river ? Layer::overhead : Layer::decals});
}

// A coin spins by `clock`, a frame ahead of its neighbour.
void draw_prize(const Thing& thing, float lift, Tick clock, Scene& scene) {
  const SpriteInfo& sprite = sprite_of(thing.prize);
  scene.sprites.push_back({.id = sprite_id(prize_part, thing.mark),
                           .kind = sprite.kind,
                           .pose = (clock / 8 + thing.column) % sprite.poses,
                           .at = on_canvas(scene, {middle_of(thing.column), middle_of(thing.row)}, lift)});
}

// Every so often a glint runs along the blocks that still hold something.
int block_pose(const Thing& block, const State& state) {
  if (state.marks.of(block.mark) != fresh) return empty_block_pose;

  const Tick clock = state.tick - 6 * block.column + last_tick;  // never negative
  return clock % 150 < 12 ? glinting_block_pose : plain_block_pose;
}

void draw_block(const Thing& block, const State& state, Scene& scene) {
  const int mark = state.marks.of(block.mark);
  const bool was_bumped_last = state.bump.at > 0 && state.bump.mark == block.mark;
  const Tick since_bump = was_bumped_last ? state.tick - state.bump.at : pop_ticks;

  // A power-up rises to the top of the block. A coin pops out, spinning fast.
  if (mark == sprouted)
    draw_prize(block, static_cast<float>(std::min(58, 6 * since_bump)), state.tick, scene);
  if (state.bump.paid && since_bump < pop_ticks)
    draw_prize(block, 44 + 70 * arc_after(since_bump, pop_ticks), 3 * since_bump, scene);

  if (mark == fresh && block.kind == Kind::hidden_block) return;

  const float jolt = 14 * arc_after(since_bump, jolt_ticks);
  scene.sprites.push_back({.id = sprite_id(thing_part, block.mark),
                           .kind = "castle/block",
                           .pose = block_pose(block, state),
                           .at = on_canvas(scene, {middle_of(block.column), middle_of(block.row)}, jolt)});
}

void draw_flower(const Thing& flower, Tick now, Scene& scene) {
  scene.sprites.push_back({.id = sprite_id(thing_part, flower.mark),
                           .kind = "castle/flower",
                           .pose = animation_frame(now, 30, 2),
                           .at = on_canvas(scene, {middle_of(flower.column), flower.row * tile}, 36)});
}

void draw_thing(const Thing& thing, const State& state, Scene& scene) {
  const bool is_taken = state.marks.of(thing.mark) != fresh;

  if (is_block(thing.kind)) draw_block(thing, state, scene);
  if (thing.kind == Kind::coin && !is_taken) draw_prize(thing, 0, state.tick, scene);
  if (thing.kind == Kind::flower && !is_taken) draw_flower(thing, state.tick, scene);
}

void draw_landmarks(const Level& level, const State& state, Scene& scene) {
  const int middle_of_view = state.camera + columns_in_view * tile / 2;
  const auto stand = [&](const Landmark& landmark, Xy foot, int index = 0, int pose = 0) {
    if (std::abs(foot.x - middle_of_view) > landmark_range) return;
    scene.sprites.push_back({.id = sprite_id(landmark_part, landmark.first_id + index),
                             .kind = landmark.kind,
                             .pose = pose,
                             .at = on_canvas(scene, foot, landmark.height / 2)});
  };

  // A flag that has been reached is raised, and waves.
  for (int flag = 0; const int column : level.flags) {
    const int pose = flag <= state.flag ? 1 + animation_frame(state.tick, 14, 2) : 0;
    stand(flag_landmark, {middle_of(column), ground_height}, flag, pose);
    ++flag;
  }

  stand(keep_landmark, {middle_of(level.door), ground_height});
  if (state.deaths > 0 && !state.is_dying()) stand(death_landmark, state.died_at);
}

}  // namespace

void draw_level(const Level& level, const State& state, Scene& scene) {
  draw_landmarks(level, state, scene);

  // A column more on each side, so that nothing is missing between two ticks.
  const int leftmost = column_at(state.camera);
  const int first = std::max(0, leftmost - 1);
  const int last = std::min(static_cast<int>(level.columns.size()) - 1, leftmost + columns_in_view + 1);

  for (int column = first; column <= last; ++column) {
    for (int row = 0; row < rows; ++row) {
      const Cell& cell = level.at(column, row);
      if (cell.tile != Tile::air) draw_tile(cell.tile, column, row, state.tick, scene);
      if (cell.thing) draw_thing(*cell.thing, state, scene);
    }
  }
}

}  // namespace hopline::castle
