// The board's columns and rows.
#pragma once

#include <cstdint>

#include "common/hopping/grid.hpp"

namespace hopline::crossing {

using namespace hopping;

inline constexpr int columns = 20;
inline constexpr Strip board{columns};
inline constexpr int board_width = board.width();

// Rows count from the bottom.
inline constexpr int start_row = 0;
inline constexpr int middle_row = 5;
inline constexpr int goal_row = 10;
inline constexpr int rows = 11;

enum class Terrain : std::uint8_t { grass, road, river };

constexpr Terrain terrain_of(int row) {
  if (row % middle_row == 0) return Terrain::grass;
  return row < middle_row ? Terrain::road : Terrain::river;
}

constexpr bool is_river(int row) { return terrain_of(row) == Terrain::river; }

inline constexpr Spot start_spot{centre_of(columns / 2), start_row};

}  // namespace hopline::crossing
