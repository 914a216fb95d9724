#include "client/terminal/grid.hpp"

#include <algorithm>
#include <cwchar>

#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

wchar_t in_ascii(char32_t point) {
  if (point >= ' ' && point <= '~') return static_cast<wchar_t>(point);
  const std::size_t known = std::u32string_view(U"·×…").find(point);
  return known == std::u32string_view::npos ? L'?' : std::wstring_view(L"-x~")[known];
}

// Terminals disagree on how wide these make a character.
bool is_joiner(char32_t point) {
  return point == 0x200c || point == 0x200d || (point >= 0xfe00 && point <= 0xfe0f);
}

}  // namespace

Grid::Glyph Grid::glyph_of(std::string_view character) const {
  const std::u32string points = code_points_of(character);
  Glyph glyph{{static_cast<wchar_t>(points.front())}, wcwidth(static_cast<wchar_t>(points.front()))};
  if (!unicode_ || glyph.width < 1) return {{in_ascii(points.front())}, 1};
  std::size_t used = 1;
  for (const char32_t point : points.substr(1)) {
    const auto accent = static_cast<wchar_t>(point);
    if (used + 1 < glyph.letters.size() && !is_joiner(point) && wcwidth(accent) == 0)
      glyph.letters[used++] = accent;
  }
  return glyph;
}

// Half of a wide letter cannot be shown, so covering one half blanks the other.
void Grid::put(int x, int y, decltype(Cell::letters) letters, int width, Pen pen) {
  if (x < 0 || x + width > grid_columns || y < 0 || y >= grid_rows) return;
  const auto is_right_half = [&](int column) {
    return column < grid_columns && at(column, y).letters[0] == 0;
  };
  if (is_right_half(x)) cells_[index(x - 1, y)].letters = {L' '};
  if (is_right_half(x + width)) cells_[index(x + width, y)].letters = {L' '};
  if (pen.paper == ' ') pen.paper = at(x, y).pen.paper;
  cells_[index(x, y)] = {letters, pen};
  if (width == 2) cells_[index(x + 1, y)] = {{}, pen};
}

void Grid::fill(Area area, Pen pen) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) put(x, y, L' ', pen);
  }
}

int Grid::write(int x, int y, std::string_view text, Pen pen, int most) {
  const int room = width_of(text) > most ? most - 1 : most;
  int used = 0;
  for (const std::string_view character : characters_of(text)) {
    const Glyph glyph = glyph_of(character);
    if (used + glyph.width > room) {
      if (most > 0) put(x + used++, y, glyph_of("…").letters[0], pen);
      break;
    }
    put(x + used, y, glyph.letters, glyph.width, pen);
    used += glyph.width;
  }
  return used;
}

void Grid::write_centred(Area area, std::string_view text, Pen pen) {
  write(area.x + std::max(0, area.width - width_of(text)) / 2, area.y, text, pen, area.width);
}

int Grid::width_of(std::string_view text) const {
  int width = 0;
  for (const std::string_view character : characters_of(text)) width += glyph_of(character).width;
  return width;
}

std::vector<std::string> Grid::wrap(const std::string& text, int width) const {
  return wrap_words(text, [&](const std::string& line) { return width_of(line) <= width; });
}

}  // namespace hopline::client::terminal
