// Draws the board and everything on it but the frogs.
#include <cmath>

#include "common/games/crossing/look/look.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/sim/random.hpp"

namespace hopline::crossing {
namespace {

constexpr Tick horn_ticks = 55;

// From -1 to 1 and back every `period` ticks.
float wave(Tick now, Tick period) {
  return std::sin(6.2832F * static_cast<float>(now % period) / static_cast<float>(period));
}

bool is_turtles(const Thing& thing) { return thing.kind == Kind::turtles || thing.kind == Kind::divers; }

class CoursePainter {
 public:
  CoursePainter(const Course& course, Tick now, Scene& scene) : course_(course), now_(now), scene_(scene) {}

  void ground() {
    scene_.sprites.push_back({.id = id(Part::board, 0),
                              .kind = "crossing/board",
                              .pose = (course_.level - 1) / 2 % 4,
                              .at = {canvas_width / 2, (canvas_height + hud_height) / 2},
                              .layer = Layer::ground});
    for (int index = 0; index < 24; ++index) ripple(index);
    if (course_.light == Light::dusk) scene_.veil = {96, 32, 72, 80};
    if (course_.light == Light::night) scene_.veil = {10, 14, 56, 132};
    for (int index = 0; course_.light == Light::night && index < 18; ++index) firefly(index);
  }

  void lane(int row, bool within_earshot) {
    for (const Thing& thing : course_.lane(row).things) {
      if (is_turtles(thing)) {
        for (int slot = 0; slot < thing.cells(); ++slot) turtle(row, thing, slot);
      } else {
        body(row, thing);
      }
      if (thing.kind == Kind::racer) horn(row, thing, within_earshot);
    }
  }

  void fly(std::size_t index) {
    const Tick beat = now_ + static_cast<Tick>(index) * 37;
    const Point at = point_of(course_.flies[index]);
    scene_.sprites.push_back({.id = id(Part::fly, index),
                              .kind = "crossing/fly",
                              .pose = beat / 4 % 2,
                              .at = {at.x + 5 * wave(beat, 110), at.y + 4 * wave(beat, 55)},
                              .layer = Layer::lights});
  }

 private:
  SpriteId id(Part part, std::integral auto index) const { return sprite_id(part, course_.level, index); }

  Sprite moving(int row, const Thing& thing, int slot, int from_left) const {
    const Lane& lane = course_.lane(row);
    return {.id = thing_id(course_, row, thing, slot),
            .kind = sprite_kinds[static_cast<std::size_t>(thing.kind)].kind,
            .at = point_of({(lane.left_of(thing, now_) + from_left) % lane.loop, row}),
            .mirrored = lane.velocity < 0,
            .wrap = pixels(lane.loop)};
  }

  int pose_of(const Thing& thing) const {
    switch (thing.kind) {
      case Kind::log: return thing.cells() - 3;
      case Kind::crocodile: return (now_ + thing.start) / 11 % 4;
      case Kind::racer: return now_ / 3 % 2;
      default: return thing.look % sprite_kinds[static_cast<std::size_t>(thing.kind)].poses;
    }
  }

  void body(int row, const Thing& thing) {
    Sprite sprite = moving(row, thing, 0, thing.length / 2);
    sprite.pose = pose_of(thing);
    scene_.sprites.push_back(sprite);
    if (course_.light == Light::day || terrain_of(row) != Terrain::road) return;
    sprite.id = id(Part::beam, sprite.id & 0xffffU);
    sprite.kind = "crossing/beam";
    sprite.pose = 0;
    sprite.at.x += (pixels(thing.length) / 2 + 90) * (sprite.mirrored ? -1.0F : 1.0F);
    sprite.layer = Layer::lights;
    sprite.opacity = course_.light == Light::dusk ? 0.5F : 1;
    scene_.sprites.push_back(sprite);
  }

  void turtle(int row, const Thing& thing, int slot) {
    Sprite sprite = moving(row, thing, slot, centre_of(slot));
    sprite.pose = ((now_ + thing.dive_offset) / 9 + slot) % 4;
    const Tick clock = thing.dive_clock(now_);
    if (thing.kind == Kind::divers && clock >= dive_warning) {
      sprite.kind = "crossing/diving";
      sprite.pose = clock < dive_sinking ? clock / 7 % 2 : 2 + static_cast<int>(thing.submerged(now_));
    }
    scene_.sprites.push_back(sprite);
  }

  void horn(int row, const Thing& racer, bool within_earshot) {
    const Lane& lane = course_.lane(row);
    const Tick left = lane.ticks_to_entry(racer, now_);
    if (left > horn_ticks) return;
    const Point at = point_of({centre_of(lane.velocity > 0 ? 0 : columns - 1), row});
    scene_.sprites.push_back({.id = id(Part::horn, row),
                              .kind = "crossing/horn",
                              .pose = left / 8 % 2,
                              .at = at,
                              .layer = Layer::overhead});
    if (within_earshot) scene_.cues.push_back({&horn_cue, std::nullopt, now_ + left - horn_ticks, at});
  }

  void ripple(int index) {
    Random random = Random(0).branch(index);
    const int row = middle_row + 1 + index % 4;
    const int drift = course_.lane(row).velocity * (now_ % (2 * course_period)) / 2;
    Point at =
        point_of({wrapped(index * board_width / 24 + random.between(0, 2 * cell) + drift, board_width), row});
    at.y += static_cast<float>(random.between(-18, 18));
    scene_.sprites.push_back({.id = id(Part::ripple, index),
                              .kind = "crossing/ripple",
                              .pose = index % 3,
                              .at = at,
                              .layer = Layer::decals,
                              .opacity = 0.6F + 0.4F * wave(now_ + index * 53, 170),
                              .wrap = canvas_width});
  }

  void firefly(int index) {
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
  const auto index = static_cast<int>(&thing - course.lane(row).things.data());
  return sprite_id(Part::thing, course.level, row * 256 + index * 8 + (is_turtles(thing) ? slot : 0));
}

void draw_course(const World& world, const State& state, SeatId followed, Scene& scene) {
  const Course& course = course_of(world, state, followed);
  CoursePainter painter(course, state.tick, scene);
  painter.ground();
  for (int row = start_row; row < rows; ++row)
    painter.lane(row, state.players[followed].frog.spot.row < middle_row);
  for (std::size_t fly = 0; !state.runs.empty() && fly < flies_per_level; ++fly) {
    if (!has_eaten(state.runs[followed], fly)) painter.fly(fly);
  }
  scene.music = course.light == Light::day ? day_music : night_music;
  if (world.mode() == Mode::race) scene.music = race_music;
}

}  // namespace hopline::crossing
