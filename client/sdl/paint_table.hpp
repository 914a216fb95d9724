// Lays a page's rows out in aligned columns, and paints them.
#pragma once

#include <string>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/ui/page.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

class TablePainter {
 public:
  // `squeeze` is 1, or less to make the rows lower.
  TablePainter(Canvas& canvas, const std::vector<Row>& rows, float width, float squeeze);

  float height() const;
  void paint(Point top_left) const;

 private:
  void fit_columns();
  float share_of_cells_that_fits(const Row& row) const;

  float text_size() const;
  float title_width(const Row& row) const;
  float title_indent(const Row& row) const;
  float cells_end() const;
  float height_of(const Row& row) const;
  std::vector<std::string> detail_lines(const Row& row) const;

  void paint_row(const Row& row, Box box) const;
  // Returns where the first cell begins.
  float paint_cells(const Row& row, Box box) const;
  void paint_title(const Row& row, Box room) const;

  Canvas& canvas_;
  const std::vector<Row>& rows_;
  float width_;
  float row_height_;
  float cell_size_ = 0;
  std::vector<float> column_widths_;  // from the right, since a row with fewer cells lacks the first ones
};

}  // namespace hopline::client
