// The board's geometry, in whole units so that every machine agrees.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/sim/units.hpp"

namespace hopline::crossing {

inline constexpr int cell = 256;  // in the units of `Spot::x`
inline constexpr int columns = 20;
inline constexpr int board_width = columns * cell;

// Rows count from the bottom.
inline constexpr int start_row = 0;
inline constexpr int middle_row = 5;
inline constexpr int goal_row = 10;
inline constexpr int rows = 11;

inline constexpr Tick hop_ticks = 8;

enum class Terrain : std::uint8_t { grass, road, river };

constexpr Terrain terrain_of(int row) {
  if (row % middle_row == 0) return Terrain::grass;
  return row < middle_row ? Terrain::road : Terrain::river;
}

constexpr bool is_river(int row) { return terrain_of(row) == Terrain::river; }

struct Spot {
  int x = 0;  // of the centre
  int row = 0;

  bool operator==(const Spot&) const = default;
};

constexpr int centre_of(int column) { return column * cell + cell / 2; }
constexpr int nearest_column(int x) { return std::clamp(x / cell, 0, columns - 1); }
constexpr int nearest_centre(int x) { return centre_of(nearest_column(x)); }

inline constexpr Spot start_spot{centre_of(columns / 2), start_row};

// The remainder that is never negative.
constexpr int wrapped(int value, int period) {
  const int rest = value % period;
  return rest < 0 ? rest + period : rest;
}

}  // namespace hopline::crossing
