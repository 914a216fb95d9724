#include "client/terminal/look.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/veil.hpp"

namespace hopline::client::terminal {
namespace {

constexpr std::wstring_view mirror_pairs = L"/\\()[]<>▟▙▜▛▗▖▝▘▚▞▐▌◖◗";

wchar_t mirror_image(wchar_t letter) {
  const std::size_t at = mirror_pairs.find(letter);
  if (at == std::wstring_view::npos) return letter;

  return mirror_pairs[at % 2 == 0 ? at + 1 : at - 1];
}

bool is_transparent(const Cell& cell) { return cell.letters[0] == ' ' && cell.pen.paper == shades::clear; }

}  // namespace

Look Look::part(int first, int columns) const {
  Look kept = *this;
  for (std::vector<Cell>& row : kept.rows) row = {row.begin() + first, row.begin() + first + columns};
  return kept;
}

void Look::stamp(Grid& grid, int left, int top, bool mirrored, bool stands_out) const {
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      const Cell& cell = rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
      if (is_transparent(cell)) continue;

      const int column = mirrored ? width() - 1 - x : x;
      const wchar_t letter = mirrored ? mirror_image(cell.letters[0]) : cell.letters[0];
      grid.put(left + column, top + y, letter, {cell.pen.ink, cell.pen.paper, stands_out});
    }
  }
}

void Look::shine(Grid& grid, int left, int top, bool mirrored) const {
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      const Cell& cell = rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
      if (!is_transparent(cell)) lift_veil(grid, left + (mirrored ? width() - 1 - x : x), top + y);
    }
  }
}

}  // namespace hopline::client::terminal
