// One pose of a sprite as a small block of coloured characters.
#pragma once

#include <vector>

#include "client/terminal/grid.hpp"

namespace hopline::client::terminal {

struct Look {
  std::vector<std::vector<Cell>> rows;  // none, if it is hidden
  float foot = 0;                       // if not 0, it stands this far below its sprite's middle
  bool sinks = false;                   // it goes down out of sight as its sprite fades
  bool is_light = false;                // it is not drawn, but lifts the veil from what it covers

  int width() const { return rows.empty() ? 0 : static_cast<int>(rows[0].size()); }
  int height() const { return static_cast<int>(rows.size()); }

  // So many of its columns, from `first`.
  Look part(int first, int columns) const;
  void stamp(Grid& grid, int left, int top, bool mirrored = false, bool stands_out = false) const;
  void shine(Grid& grid, int left, int top, bool mirrored) const;
};

}  // namespace hopline::client::terminal
