// Draws the flood and the weather.
#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

// From the flood's height down to the middle of its crest, whose spray then just reaches the frog.
constexpr float crest_drop = 44;
constexpr float surge = 1.7F * cell_pixels;  // over a frog that it has caught
constexpr Tick surge_ticks = 24;

// A particle lives for a while above its row, and then another appears there.
struct Weather {
  int particles_a_row = 0;
  Tick life = 0;
  Point drift;  // over its life
  float sway = 0;
};

// By `Country`.
constexpr std::array<Weather, countries> weathers{{
    {1, 260, {150, 60}, 14},
    {1, 220, {-220, 70}, 18},
    {4, 36, {-50, 190}, 0},
    {2, 70, {520, 10}, 5},
    {4, 200, {-40, 170}, 12},
    {2, 240, {20, -60}, 16},
}};

void draw_particle(const Easel& easel, int row, int index, const Weather& weather) {
  const Random own = easel.random_at(row).branch(index);
  const Tick clock = easel.state.tick + Random(own).between(0, weather.life);
  const float done = share_of(clock % weather.life, weather.life);

  Random random = own.branch(clock / weather.life);
  const auto x = static_cast<float>(random.between(0, static_cast<int>(canvas_width)));
  const Point at{x + weather.drift.x * (done - 0.5F) + weather.sway * wave(clock, 90),
                 easel.y_of(row) + weather.drift.y * (done - 0.5F)};

  easel.add({.id = sprite_id(Part::weather, row, index),
             .kind = easel.art_at(row)[Piece::weather].kind,
             .pose = random.between(0, 6) / 3,
             .at = at,
             .layer = Layer::lights,
             .opacity = std::min(0.9F, 2 * arc(done))});
}

float flood_y(const Easel& easel) {
  const int above_base = flood_of(easel.world, easel.state) - easel.base_row * flood_ticks_a_row;
  const float y = base_y - static_cast<float>(above_base) * cell_pixels / flood_ticks_a_row + crest_drop;

  const Frog& frog = easel.player().frog;
  const bool has_caught = frog.dead() && frog.death == Death::flooded;
  return has_caught ? y - surge * share_of(frog.age, surge_ticks) : y;
}

}  // namespace

void draw_flood(const Easel& easel) {
  const float crest = flood_y(easel) + 3 * wave(easel.state.tick, 80);
  const auto add = [&](int index, std::string_view kind, int pose, float y) {
    easel.add({.id = sprite_id(Part::flood, 0, index),
               .kind = kind,
               .pose = pose,
               .at = {middle_x, y},
               .layer = Layer::shadows});
  };

  const Box field = easel.scene.field;
  if (crest > field.bottom() + cell_pixels) return;

  // A royale's goes on past a frog that it has caught.
  const int first_band = std::max(1, static_cast<int>((field.y - crest) / cell_pixels));
  for (int band = first_band; band <= first_band + rows_behind + rows_ahead + 2; ++band) {
    const float y = crest + cell_pixels * static_cast<float>(band);
    if (y < field.bottom() + cell_pixels) add(1 + band % 64, "trail/flood", band % 2, y);
  }
  add(0, "trail/crest", animation_frame(easel.state.tick, 11, 3), crest);
}

void draw_weather(const Easel& easel) {
  for (int row = easel.base_row - rows_behind; row <= easel.base_row + rows_ahead; ++row) {
    const Weather& weather = entry_for(easel.course().land_at(std::max(row, 0)).country, weathers);
    for (int index = 0; index < weather.particles_a_row; ++index) draw_particle(easel, row, index, weather);
  }
}

}  // namespace hopline::trail
