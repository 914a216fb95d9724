// The cells and rows that a frog hops over, in whole units so that every machine agrees.
#pragma once

#include <algorithm>

namespace hopline::hopping {

inline constexpr int cell = 256;  // in the units of `Spot::x`

struct Spot {
  int x = 0;    // of the centre
  int row = 0;  // from the bottom

  bool operator==(const Spot&) const = default;
};

constexpr int centre_of(int column) { return column * cell + cell / 2; }

// The remainder that is never negative.
constexpr int wrapped(int value, int period) {
  const int rest = value % period;
  return rest < 0 ? rest + period : rest;
}

// The part of each row that a frog may be on. It begins at x = 0.
struct Strip {
  int columns = 0;

  constexpr int width() const { return columns * cell; }
  constexpr int nearest_column(int x) const { return std::clamp(x / cell, 0, columns - 1); }
  constexpr int nearest_centre(int x) const { return centre_of(nearest_column(x)); }
};

}  // namespace hopline::hopping
