// Draws the scenery, the tiles in view and what lies among them.
#include "common/games/castle/look/look.hpp"

namespace hopline::castle {
namespace {

constexpr float horizon = 640;
constexpr Tick jolt_ticks = 10;
constexpr Tick pop_ticks = 24;

// From 0 to 1 and back, over `length` ticks.
float arc(Tick age, Tick length) {
  const float done = std::min(1.0F, static_cast<float>(age) / static_cast<float>(length));
  return 4 * done * (1 - done);
}

void draw_sky(const State& state, Scene& scene) {
  scene.add_backdrop("castle/sky");
  if (state.nightfall() == 0) return;
  scene.sprites.push_back({.kind = "castle/night",
                           .at = scene.sprites.back().at,
                           .layer = Layer::decals,
                           .opacity = static_cast<float>(state.nightfall()) / 100});
}

void draw_scenery(Tick now, Scene& scene) {
  for (int cloud = 0; cloud < 3; ++cloud) {
    const Point at{in_pixels((7000 * cloud + 4000 - now) % canvas_extent.x),
                   static_cast<float>(140 + cloud * 2 % 3 * 55)};
    scene.add_scenery({.id = sprite_id(scenery_part, cloud), .kind = "castle/cloud", .pose = cloud, .at = at},
                      0.06);
  }
  scene.add_scenery({.id = sprite_id(scenery_part, 3), .kind = "castle/mountains", .at = {0, horizon - 160}},
                    0.12);
  scene.add_scenery({.id = sprite_id(scenery_part, 4), .kind = "castle/hills", .at = {0, horizon - 63}},
                    0.35);
}

int pose_of(Tile kind, int column, int row, Tick now) {
  if (kind == Tile::water) return now / 9 % 4;
  if (kind == Tile::cave) return column % 4 == 0 && row == ground_row + 2 ? 1 : 0;
  return Random(0).branch(column * rows + row).between(0, sprite_of(kind).poses - 1);
}

// Water lies in front of whoever sinks in it.
void draw_tile(Tile kind, int column, int row, Tick now, Scene& scene) {
  if (kind == Tile::bridge) draw_tile(Tile::water, column, row, now, scene);
  const bool is_wet = kind >= Tile::water;
  scene.sprites.push_back({.id = sprite_id(kind == Tile::water ? flood_part : tile_part, column * rows + row),
                           .kind = sprite_of(kind).kind,
                           .pose = pose_of(kind, column, row, now),
                           .at = on_canvas(scene, {middle_of(column), middle_of(row)}),
                           .layer = is_wet ? Layer::overhead : Layer::decals});
}

void draw_prize(const Thing& thing, float lift, Tick now, Scene& scene) {
  const SpriteInfo& sprite = sprite_of(thing.prize);
  scene.sprites.push_back({.id = sprite_id(prize_part, thing.mark),
                           .kind = sprite.kind,
                           .pose = (now / 8 + thing.column) % sprite.poses,
                           .at = on_canvas(scene, {middle_of(thing.column), middle_of(thing.row)}, lift)});
}

void draw_block(const Thing& block, const State& state, Scene& scene) {
  const int mark = state.marks.of(block.mark);
  const Tick age =
      state.bump.at > 0 && state.bump.mark == block.mark ? state.tick - state.bump.at : pop_ticks;
  if (mark == sprouted) draw_prize(block, static_cast<float>(std::min(58, 6 * age)), state.tick, scene);
  if (state.bump.paid && age < pop_ticks) draw_prize(block, 44 + 70 * arc(age, pop_ticks), 3 * age, scene);
  if (mark == fresh && block.kind == Kind::hidden_block) return;
  const int glint = (state.tick - 6 * block.column + last_tick) % 150 < 12 ? 1 : 0;
  scene.sprites.push_back(
      {.id = sprite_id(thing_part, block.mark),
       .kind = "castle/block",
       .pose = mark == fresh ? glint : 2,
       .at = on_canvas(scene, {middle_of(block.column), middle_of(block.row)}, 14 * arc(age, jolt_ticks))});
}

void draw_thing(const Thing& thing, const State& state, Scene& scene) {
  if (is_block(thing.kind)) draw_block(thing, state, scene);
  if (state.marks.of(thing.mark) != fresh) return;
  if (thing.kind == Kind::coin) draw_prize(thing, 0, state.tick, scene);
  if (thing.kind != Kind::flower) return;
  scene.sprites.push_back({.id = sprite_id(thing_part, thing.mark),
                           .kind = "castle/flower",
                           .pose = state.tick / 30 % 2,
                           .at = on_canvas(scene, {middle_of(thing.column), thing.row * tile}, 36)});
}

void draw_landmarks(const Level& level, const State& state, Scene& scene) {
  const auto stand = [&](int index, std::string_view kind, int pose, Xy foot, float height) {
    if (std::abs(foot.x - state.camera - columns_in_view * tile / 2) > 15 * tile) return;
    scene.sprites.push_back({.id = sprite_id(landmark_part, index),
                             .kind = kind,
                             .pose = pose,
                             .at = on_canvas(scene, foot, height / 2)});
  };
  for (int flag = 0; const int column : level.flags) {
    stand(2 + flag, "castle/flag", flag <= state.flag ? 1 + state.tick / 14 % 2 : 0,
          {middle_of(column), ground_row * tile}, 160);
    ++flag;
  }
  stand(0, "castle/keep", 0, {middle_of(level.door), ground_row * tile}, 448);
  const bool is_alive = state.phase == Phase::playing || state.phase == Phase::home;
  if (state.deaths > 0 && is_alive) stand(1, "castle/marker", 0, state.died_at, 56);
}

}  // namespace

// A column more on each side, so that nothing is missing between two ticks.
void draw_level(const Level& level, const State& state, Scene& scene) {
  draw_sky(state, scene);
  draw_scenery(state.tick, scene);
  draw_landmarks(level, state, scene);
  const int first = column_at(state.camera);
  for (int column = std::max(0, first - 1); column <= first + columns_in_view + 1; ++column) {
    for (int row = 0; row < rows; ++row) {
      const Cell& cell = level.at(column, row);
      if (cell.tile != Tile::air && column < std::ssize(level.columns))
        draw_tile(cell.tile, column, row, state.tick, scene);
      if (cell.thing) draw_thing(*cell.thing, state, scene);
    }
  }
}

}  // namespace hopline::castle
