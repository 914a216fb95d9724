// Draws the board and everything on it but the frogs.
#include <cmath>
#include <concepts>
#include <cstddef>

#include "common/games/crossing/look/assets.hpp"
#include "common/games/crossing/look/drawing.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/lane.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/float_pose.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

constexpr Tick horn_ticks = 55;  // before the racer comes into sight
constexpr int ripples = 24;
constexpr int fireflies = 18;
constexpr int river_lanes = goal_row - middle_row - 1;
constexpr int shortest_log_cells = 3;
constexpr float beam_reach = 90;  // from a vehicle's nose to the middle of its light
constexpr Color dusk_veil{96, 32, 72, 80};
constexpr Color night_veil{10, 14, 56, 132};

class CoursePainter {
 public:
  CoursePainter(const Course& course, Tick now, Scene& scene) : course_(course), now_(now), scene_(scene) {}

  // The board changes its colours every second level.
  void draw_ground() {
    scene_.sprites.push_back({.id = id(Part::ground, 0),
                              .kind = "crossing/board",
                              .pose = (course_.level - 1) / 2 % 4,
                              .at = wide_field.centre(),
                              .layer = Layer::ground});
    for (int index = 0; index < ripples; ++index) draw_ripple(index);

    if (course_.light == Light::dusk) scene_.veil = dusk_veil;
    if (course_.light == Light::night) {
      scene_.veil = night_veil;
      for (int index = 0; index < fireflies; ++index) draw_firefly(index);
    }
  }

  void draw_lane(int row, bool hears_horn) {
    for (const Thing& thing : course_.lane(row).things) {
      if (thing.is_turtles()) {
        for (int slot = 0; slot < thing.cells(); ++slot) draw_turtle(row, thing, slot);
      } else {
        draw_whole(row, thing);
      }

      if (thing.kind == Kind::racer) draw_horn(row, thing, hears_horn);
    }
  }

  void draw_fly(std::size_t index) {
    const Tick beat = now_ + static_cast<Tick>(index) * 37;  // out of step with the others
    const Point home = point_of(course_.flies[index]);

    scene_.sprites.push_back({.id = id(Part::fly, index),
                              .kind = "crossing/fly",
                              .pose = animation_frame(beat, 4, 2),
                              .at = {home.x + 5 * wave(beat, 110), home.y + 4 * wave(beat, 55)},
                              .layer = Layer::lights});
  }

 private:
  SpriteId id(Part part, std::integral auto index) const { return sprite_id(part, course_.level, index); }

  // A sprite that moves with its lane, with its centre `from_left` along the thing.
  Sprite lane_sprite(int row, const Thing& thing, int slot, int from_left) const {
    const Lane& lane = course_.lane(row);
    return {.id = thing_id(course_, row, thing, slot),
            .kind = sprite_of(thing.kind).kind,
            .at = point_of({(lane.left_of(thing, now_) + from_left) % lane.loop, row}),
            .mirrored = lane.velocity < 0,
            .wrap = pixels(lane.loop)};
  }

  int pose_of(const Thing& thing) const {
    switch (thing.kind) {
      case Kind::log: return thing.cells() - shortest_log_cells;
      case Kind::crocodile: return crocodile_pose(thing, now_);
      case Kind::racer: return animation_frame(now_, 3, 2);
      default: return thing.look % sprite_of(thing.kind).poses;
    }
  }

  // A vehicle, a log or a crocodile is one sprite.
  void draw_whole(int row, const Thing& thing) {
    Sprite sprite = lane_sprite(row, thing, 0, thing.length / 2);
    sprite.pose = pose_of(thing);
    scene_.sprites.push_back(sprite);

    const bool is_vehicle = terrain_of(row) == Terrain::road;
    if (is_vehicle && course_.light != Light::day) draw_headlights(sprite, thing.length);
  }

  void draw_headlights(const Sprite& vehicle, int length) {
    const float ahead = pixels(length) / 2 + beam_reach;
    scene_.sprites.push_back({.id = id(Part::beam, vehicle.id % ids_a_level),
                              .kind = "crossing/beam",
                              .at = {vehicle.at.x + (vehicle.mirrored ? -ahead : ahead), vehicle.at.y},
                              .layer = Layer::lights,
                              .mirrored = vehicle.mirrored,
                              .opacity = course_.light == Light::dusk ? 0.5F : 1,
                              .wrap = vehicle.wrap});
  }

  void draw_turtle(int row, const Thing& thing, int slot) {
    Sprite sprite = lane_sprite(row, thing, slot, centre_of(slot));

    if (thing.is_diving(now_)) sprite.kind = "crossing/diving";
    sprite.pose = turtle_pose(thing, slot, now_);
    scene_.sprites.push_back(sprite);
  }

  // A sign at the edge where the racer is about to come in.
  void draw_horn(int row, const Thing& racer, bool is_heard) {
    const Lane& lane = course_.lane(row);
    const Tick due_in = lane.ticks_to_entry(racer, board, now_);
    if (due_in > horn_ticks) return;

    const int column = lane.velocity > 0 ? 0 : columns - 1;
    const Point at = point_of({centre_of(column), row});
    scene_.sprites.push_back({.id = id(Part::horn, row),
                              .kind = "crossing/horn",
                              .pose = animation_frame(due_in, 8, 2),
                              .at = at,
                              .layer = Layer::overhead});

    if (is_heard) scene_.cues.push_back({.kind = &horn_cue, .tick = now_ + due_in - horn_ticks, .at = at});
  }

  // Ripples are spread along the river, and drift at half their lane's speed.
  void draw_ripple(int index) {
    Random random = Random(0).branch(index);
    const int row = middle_row + 1 + index % river_lanes;
    const int start = index * board_width / ripples + random.between(0, 2 * cell);
    const int drift = course_.lane(row).velocity * (now_ % (2 * course_period)) / 2;

    Point at = point_of({wrapped(start + drift, board_width), row});
    at.y += static_cast<float>(random.between(-18, 18));

    scene_.sprites.push_back({.id = id(Part::ripple, index),
                              .kind = "crossing/ripple",
                              .pose = index % 3,
                              .at = at,
                              .layer = Layer::decals,
                              .opacity = 0.6F + 0.4F * wave(now_ + index * 53, 170),
                              .wrap = canvas_width});
  }

  // Fireflies hover over the three strips of grass.
  void draw_firefly(int index) {
    Random random = Random(1).branch(index);
    const Point home = point_of({random.between(0, board_width), index % 3 * middle_row});
    const Tick beat = now_ + random.between(0, 999);

    scene_.sprites.push_back({.id = id(Part::firefly, index),
                              .kind = "crossing/firefly",
                              .at = {home.x + 30 * wave(beat, 420), home.y + 18 * wave(beat, 260)},
                              .layer = Layer::lights,
                              .opacity = 0.55F + 0.45F * wave(beat, 95)});
  }

  const Course& course_;
  Tick now_;
  Scene& scene_;
};

}  // namespace

SpriteId thing_id(const Course& course, int row, const Thing& thing, int slot) {
  constexpr int ids_a_row = 256;
  constexpr int ids_a_thing = 8;

  const auto index = static_cast<int>(&thing - course.lane(row).things.data());
  const int piece = thing.is_turtles() ? slot : 0;
  return sprite_id(Part::thing, course.level, row * ids_a_row + index * ids_a_thing + piece);
}

void draw_course(const World& world, const State& state, SeatId followed, Scene& scene) {
  CoursePainter painter(course_of(world, state, followed), state.tick, scene);
  painter.draw_ground();

  const bool is_near_road = state.players[followed].frog.spot.row < middle_row;
  for (int row = start_row; row < rows; ++row) painter.draw_lane(row, is_near_road);

  if (world.mode() == Mode::race) return;  // which has no flies
  for (std::size_t fly = 0; fly < flies_per_level; ++fly) {
    if (!has_eaten(state.runs[followed], fly)) painter.draw_fly(fly);
  }
}

}  // namespace hopline::crossing
