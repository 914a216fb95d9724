// Dusk and night in a terminal, which cannot blend: each shade of the palette has a darker one for each.
#pragma once

#include <cstdint>

#include "client/terminal/grid.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client::terminal {

enum class Gloom : std::uint8_t { dusk, night };

// `shade` is a letter. What it becomes is not.
Shade veiled(Shade shade, Gloom gloom);

// Darkens all that is on the grid, about as much as `veil` would.
void draw_veil(Grid& grid, Color veil, Area area = {0, 0, grid_columns, grid_rows});
void lift_veil(Grid& grid, int x, int y);

}  // namespace hopline::client::terminal
