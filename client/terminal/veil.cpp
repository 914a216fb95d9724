#include "client/terminal/veil.hpp"

#include "client/terminal/grid.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client::terminal {
namespace {

// Of a veil's 255.
constexpr int least_dusk_alpha = 40;
constexpr int least_night_alpha = 110;

// Every letter's two high bits are 01, which leaves 10 for dusk and 11 for night.
constexpr int letter_bits = 0b00'111111;
constexpr int by_day = 0b01'000000;
constexpr int by_dusk = 0b10'000000;
constexpr int by_night = 0b11'000000;

Shade with_light(Shade shade, int light) { return static_cast<Shade>((shade & letter_bits) | light); }

void set_light(Grid& grid, int x, int y, int light) {
  const Cell& cell = grid.at(x, y);
  const Pen pen{with_light(cell.pen.ink, light), with_light(cell.pen.paper, light), cell.pen.stands_out};
  if (pen != cell.pen) grid.put(x, y, cell.letters[0], pen);
}

}  // namespace

Shade veiled(Shade shade, Gloom gloom) {
  return with_light(shade, gloom == Gloom::dusk ? by_dusk : by_night);
}

void draw_veil(Grid& grid, Color veil, Area area) {
  if (veil.alpha < least_dusk_alpha) return;

  const int light = veil.alpha < least_night_alpha ? by_dusk : by_night;
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) set_light(grid, x, y, light);
  }
}

void lift_veil(Grid& grid, int x, int y) {
  if (Area{0, 0, grid_columns, grid_rows}.contains(x, y)) set_light(grid, x, y, by_day);
}

}  // namespace hopline::client::terminal
