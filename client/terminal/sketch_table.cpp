// Draws a page's rows as a table, with its columns aligned.
#include <algorithm>
#include <cstddef>
#include <numeric>
#include <ranges>
#include <string>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/look.hpp"
#include "client/terminal/looks.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/page.hpp"
#include "client/ui/short_names.hpp"
#include "common/text/text.hpp"

namespace hopline::client::terminal {
namespace {

constexpr int mark_columns = 2;

// A narrower table keeps its columns closer together.
constexpr int roomy_table_columns = 60;

int picture_columns(const Row& row) { return row.detail.empty() || !row.rank.empty() ? 4 : 6; }

class TableSketcher {
 public:
  TableSketcher(Sketch& sketch, const Page& page, Area area)
      : grid_(sketch.grid), looks_(sketch.looks), rows_(page.rows), area_(area) {
    measure_columns();
    widen_columns();
  }

  int draw() {
    int y = area_.y;
    for (const Row& row : rows_) y += draw_row(row, y);
    return y;
  }

 private:
  // Each column takes what its widest cell needs, and a space before it.
  void measure_columns() {
    for (const Row& row : rows_) {
      rank_width_ = std::max(rank_width_, grid_.width_of(row.rank.str()));
      column_widths_.resize(std::max(column_widths_.size(), row.cells.size()));
      for (std::size_t column = 0; const Text& cell : std::views::reverse(row.cells)) {
        column_widths_[column] = std::max(column_widths_[column], grid_.width_of(cell.str()) + 1);
        ++column;
      }
    }
  }

  // Narrow columns share whatever room the longest title leaves.
  void widen_columns() {
    if (column_widths_.empty()) return;

    int titles_end = 0;
    for (const Row& row : rows_)
      titles_end = std::max(titles_end, title_left(row) + grid_.width_of(row.title.str()));

    const int spare = cells_end() - titles_end - std::reduce(column_widths_.begin(), column_widths_.end());
    const int share = std::max(0, spare) / static_cast<int>(column_widths_.size());
    const int comfortable = area_.width > roomy_table_columns ? 11 : 7;
    for (int& width : column_widths_) width += std::clamp(comfortable - width, 0, share);
  }

  int picture_left(const Row& row) const { return area_.x + (row.rank.empty() ? 0 : rank_width_ + 2); }

  int title_left(const Row& row) const {
    return picture_left(row) + (row.picture.kind.empty() ? 0 : picture_columns(row)) + 1;
  }

  int cells_end() const {
    const bool has_marks = std::ranges::any_of(rows_, [](const Row& row) { return row.mark.has_value(); });
    return area_.right() - 1 - (has_marks ? mark_columns : 0);
  }

  std::vector<std::string> detail_lines(const Row& row) const {
    if (row.detail.empty()) return {};
    return grid_.wrap(row.detail.str(), area_.width - picture_columns(row) - 2);
  }

  // Returns its height.
  int draw_row(const Row& row, int y) {
    const std::vector<std::string> details = detail_lines(row);
    const int height = 1 + static_cast<int>(details.size());
    const Shade paper = row.highlighted ? shades::button : shades::card;
    grid_.fill({area_.x, y, area_.width, height}, {shades::cream, paper});

    grid_.write(area_.x + 1, y, row.rank.str(), {shades::gold});
    draw_picture(row, y);
    if (row.mark) looks_.of(row.mark->kind).stamp(grid_, cells_end() + 1, y);

    const int left = title_left(row);
    const int right = draw_cells(row, y);
    const Shade ink = row.is_header ? shades::muted : shades::cream;
    grid_.write(left, y, title_within(row, right - left), {ink, shades::clear, row.highlighted},
                right - left);

    for (const std::string& line : details) {
      ++y;
      grid_.write(left, y, line, {shades::muted});
    }
    return height;
  }

  std::string title_within(const Row& row, int columns) const {
    std::vector<std::string> titles;
    titles.reserve(rows_.size());
    for (const Row& other : rows_) titles.push_back(other.title.str());

    return short_name(row.title.str(), titles,
                      [&](const std::string& text) { return grid_.width_of(text) <= columns; });
  }

  void draw_picture(const Row& row, int y) {
    const Look& picture = looks_.thumbnail_of(row.picture.kind, row.picture.pose);
    const int room = picture_columns(row);
    const int width = std::min(room, picture.width());

    // Of something too long, the front.
    picture.part(picture.width() - width, width).stamp(grid_, picture_left(row) + (room - width) / 2, y);
  }

  // The last cell is the one that counts, and is gold. Returns where the title must end.
  int draw_cells(const Row& row, int y) {
    int right = cells_end();
    int title_right = right;

    for (std::size_t column = 0; const Text& cell : std::views::reverse(row.cells)) {
      const std::string text = cell.str();
      const int left = right - grid_.width_of(text);
      grid_.write(left, y, text, {column == 0 && !row.is_header ? shades::gold : shades::muted});

      title_right = left - 1;
      right -= column_widths_[column];
      ++column;
    }
    return title_right;
  }

  Grid& grid_;
  const Looks& looks_;
  const std::vector<Row>& rows_;
  Area area_;
  std::vector<int> column_widths_;  // from the right, since a row with fewer cells lacks the first ones
  int rank_width_ = 0;
};

}  // namespace

int sketch_table(Sketch& sketch, const Page& page, Area area) {
  return TableSketcher(sketch, page, area).draw();
}

}  // namespace hopline::client::terminal
