// Draws a view on a grid, and says where on it the mouse can press.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/looks.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/qr_code.hpp"
#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client::terminal {

// How many of a wide field's units one character covers. Looks are drawn to this scale.
inline constexpr float column_width = 16;
inline constexpr float row_height = 32;

// The HUD has the top of the grid, and the field the rest.
inline constexpr int hud_rows = 2;

// What a page takes that stands beside the field.
inline constexpr int aside_columns = 42;

// An item of the page, or else a key.
struct Hotspot {
  Area area;
  std::optional<std::size_t> item;
  int step = 0;          // one of the item's arrows
  bool slides = false;   // the area is the item's slider
  Key key = Key::pause;  // if it is no item
};

struct Sketch {
  Sketch(const View& view, const Looks& sprite_looks, bool unicode);

  // From the field's units to columns and rows, with fractions.
  Point on_grid(Point on_field) const;
  // The point of the field in the middle of a cell.
  Point on_field(int column, int row) const;

  const Looks& looks;
  Viewport viewport;
  Grid grid;
  std::vector<Hotspot> hotspots;  // later ones lie on top
};

// The parts of a view, from back to front.
void sketch_field(Sketch& sketch, const View& view);
void sketch_hud(Sketch& sketch, const View& view);
void sketch_overlays(Sketch& sketch, const View& view);
void sketch_page(Sketch& sketch, const View& view);
void sketch_toast(Sketch& sketch, const View& view);

// The parts of a page. Each begins at the top of `area`, and returns the row after its last.
int sketch_table(Sketch& sketch, const Page& page, Area area);
int sketch_items(Sketch& sketch, const View& view, Area area);

// At the grid's corner.
Area qr_area_of(const QrCode& code);
void sketch_qr_code(Sketch& sketch, const QrCode& code, int left, int top);

// The colour of a racer's frog.
Shade shade_of(const Looks& looks, const Racer& racer);

}  // namespace hopline::client::terminal
