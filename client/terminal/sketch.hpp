// Draws a view on a grid, and says where on it the mouse can press.
#pragma once

#include "client/terminal/looks.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"

namespace hopline::client::terminal {

// How much of the canvas one character covers.
inline constexpr float column_width = canvas_width / grid_columns;
inline constexpr float row_height = canvas_height / grid_rows;

struct Hotspot {
  Area area;
  std::optional<std::size_t> item;
  int step = 0;
  bool slides = false;
  Key key = Key::pause;  // if it is no item
};

struct Sketch {
  Sketch(const View& view, const Looks& sprite_looks, bool unicode);

  const Looks& looks;
  Grid grid;
  std::vector<Hotspot> hotspots;  // later ones lie on top
};

// Its parts.
void sketch_game(Sketch& sketch, const View& view);
void sketch_page(Sketch& sketch, const View& view);
// Returns the row after its last.
int sketch_table(Sketch& sketch, const Page& page, Area area);

}  // namespace hopline::client::terminal
