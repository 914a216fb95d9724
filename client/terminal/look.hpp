// One pose of a sprite as a small block of coloured characters.
#pragma once

#include <vector>

#include "client/terminal/grid.hpp"

namespace hopline::client::terminal {

struct Look {
  std::vector<std::vector<Cell>> rows;  // none, if it is hidden
  float foot = 0;                       // if not 0, it stands this far below its sprite's middle

  int width() const { return rows.empty() ? 0 : static_cast<int>(rows[0].size()); }
  int height() const { return static_cast<int>(rows.size()); }

  // Its last so many columns: the front of something that faces right.
  Look front(int columns) const;
  void stamp(Grid& grid, int left, int top, bool mirrored = false, bool stands_out = false) const;
};

}  // namespace hopline::client::terminal
