// What the parts of Trail's drawing share: where the course lies on the field, and sprites' ids.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/lane.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {

inline constexpr float cell_pixels = 64;
inline constexpr float course_left = (canvas_width - columns * cell_pixels) / 2;
inline constexpr float middle_x = canvas_width / 2;

// The field has these rows round the followed frog's, which is enough for the tallest phone.
inline constexpr int rows_ahead = 18;
inline constexpr int rows_behind = 9;
inline constexpr float base_y = canvas_height - 2.5F * cell_pixels;

constexpr float pixels(int units) { return static_cast<float>(units) * cell_pixels / cell; }

enum class Part : std::uint8_t { thing = 1, beam, slats, weather, flood, frog, shadow, glow, prop, trick };

// `index` is below 256. Rows that are on the field together never share an id.
constexpr SpriteId sprite_id(Part part, int row, std::integral auto index) {
  return hopline::sprite_id(static_cast<std::uint8_t>(part),
                            wrapped(row, 256) * 256 + static_cast<int>(index));
}

// One frame's drawing.
struct Easel {
  const World& world;
  const State& state;
  const Viewer& viewer;
  Scene& scene;
  int base_row = 0;         // the one at `base_y`
  bool is_crowded = false;  // rivals are too many to be shown in full

  const Course& course() const { return world.course(); }
  const Player& player() const { return state.players[viewer.followed]; }
  Tick clock() const { return state.clock(); }

  float y_of(int row) const { return base_y - static_cast<float>(row - base_row) * cell_pixels; }
  Point point_of(Spot spot) const { return {course_left + pixels(spot.x), y_of(spot.row)}; }
  Point point_of(int column, int row) const { return point_of(Spot{centre_of(column), row}); }
  bool shows(int row) const { return row >= base_row - rows_behind - 1 && row <= base_row + rows_ahead + 1; }

  // Behind the start there is more of the first land.
  const CountryArt& art_at(int row) const { return art_of(course().land_at(row < 0 ? 0 : row).country); }
  // For scenery, which is the same whenever that row is drawn.
  Random random_at(int row) const { return Random(~course().seed()).branch(row); }

  void add(const Sprite& sprite) const { scene.sprites.push_back(sprite); }
};

// Of the sprite that shows one slot of a thing.
SpriteId thing_id(const Row& row, int number, const Thing& thing, int slot);

// How a frog died, in words.
struct Fate {
  Message title;
  Message advice;
  std::string_view emblem;
};
const Fate& fate_of(Death death);

// These two are called for each row from the furthest, so that what is near stands in front.
void draw_ground(const Easel& easel, int number);
void draw_lane(const Easel& easel, int number);

void draw_marks(const Easel& easel);
void draw_flood(const Easel& easel);
void draw_weather(const Easel& easel);
void draw_frog(const Easel& easel, SeatId seat);
// Changes the `body` of a dead frog, and adds what goes with it.
void draw_death(const Easel& easel, const Frog& frog, Sprite body);
void draw_tricks(const Easel& easel);
void draw_hud(const Easel& easel);

// These are parts of `draw_hud`.
void draw_royale_hud(const Easel& easel);
// Nothing while the followed frog is only playing.
std::optional<Banner> royale_banner(const Easel& easel);
void warn_of_flood(const Easel& easel);

}  // namespace hopline::trail
