// Lays a page out from top to bottom, a row for each line of it, and draws it on its card.
#include <algorithm>
#include <cstdlib>
#include <span>
#include <string>

#include "client/terminal/grid.hpp"
#include "client/terminal/look.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/text/text.hpp"

namespace hopline::client::terminal {
namespace {

// A `split` page has its rows in the first so many columns, and its items beside them.
constexpr int split_rows_columns = 38;
constexpr int split_gap = 2;

// The title stands aside, so that the frog behind it can be seen.
constexpr int title_column = 4;
constexpr int card_side_columns = 2;

int page_columns(Page::Style style) {
  switch (style) {
    case Page::Style::dialog: return 44;
    case Page::Style::wide: return 72;
    case Page::Style::split: return 76;
    case Page::Style::title: return 29;
    case Page::Style::bar: return 78;
    case Page::Style::aside: return aside_columns - 2 * card_side_columns;
  }
  std::abort();
}

class PageSketcher {
 public:
  PageSketcher(Sketch& sketch, const View& view, Area first_line, bool shows_qr_code)
      : sketch_(sketch), view_(view), page_(*view.page), line_(first_line), shows_qr_code_(shows_qr_code) {}

  // Returns the row after its last.
  int draw() {
    if (page_.style == Page::Style::bar) return sketch_items(sketch_, view_, line_);

    if (shows_qr_code_) {
      draw_beside_qr_code();
    } else {
      draw_head();
      draw_body();
      draw_hint();
    }

    draw_notes();
    return line_.y;
  }

 private:
  void draw_head() {
    const Look& picture = sketch_.looks.of(page_.picture.kind, page_.picture.pose);
    picture.stamp(sketch_.grid, line_.x + (line_.width - picture.width()) / 2, line_.y);
    line_.y += picture.height();

    const Shade heading_ink = page_.mood == Page::Mood::sad ? shades::coral : shades::gold;
    if (!page_.heading.empty()) write_line(page_.heading.str(), {heading_ink});

    for (const Text& text : page_.lines) write_paragraph(text, {});
    skip_line();
  }

  void draw_body() {
    if (page_.field) draw_text_field(*page_.field);

    if (page_.style == Page::Style::split) {
      draw_rows_beside_items();
    } else {
      draw_rows_above_items();
    }
  }

  void draw_beside_qr_code() {
    const Area whole = line_;
    const Area code = qr_area_of(*page_.qr_code);
    sketch_qr_code(sketch_, *page_.qr_code, whole.x, whole.y);

    line_.x += code.width + split_gap;
    line_.width -= code.width + split_gap;
    draw_head();
    draw_rows_above_items();
    draw_hint();
    line_ = {whole.x, std::max(line_.y, whole.y + code.height), whole.width};
  }

  void draw_text_field(const std::string& typed) {
    constexpr Pen pen{shades::ink, shades::cream, true};

    sketch_.grid.fill(line_, pen);
    write_line(typed + "_", pen);
    skip_line();
  }

  void draw_rows_beside_items() {
    const Area rows{line_.x, line_.y, split_rows_columns};
    const Area items{rows.right() + split_gap, line_.y, line_.width - rows.width - split_gap};

    const int rows_end = sketch_table(sketch_, page_, rows);
    const int items_end = sketch_items(sketch_, view_, items);
    line_.y = std::max(rows_end, items_end);
  }

  void draw_rows_above_items() {
    if (!page_.rows.empty()) {
      line_.y = sketch_table(sketch_, page_, line_);
      skip_line();
    }

    line_.y = sketch_items(sketch_, view_, line_);
  }

  // It keeps room for the longest hint, so that the page holds still as the focus moves.
  void draw_hint() {
    std::size_t hint_rows = 0;
    for (const Item& item : page_.items) {
      if (!item.hint.empty())
        hint_rows = std::max(hint_rows, sketch_.grid.wrap(item.hint.str(), line_.width).size());
    }
    if (hint_rows > 0 || !page_.notes.empty()) skip_line();

    const int after_hint = line_.y + static_cast<int>(hint_rows);
    if (hint_rows > 0) write_paragraph(page_.items[view_.focus].hint, {shades::muted});
    line_.y = after_hint;
  }

  void draw_notes() {
    for (const Text& note : page_.notes) write_paragraph(note, {shades::muted});
  }

  void write_paragraph(const Text& text, Pen pen) {
    for (const std::string& line : sketch_.grid.wrap(text.str(), line_.width)) write_line(line, pen);
  }

  void write_line(const std::string& text, Pen pen) {
    sketch_.grid.write_centred(line_, text, pen);
    skip_line();
  }

  void skip_line() { ++line_.y; }

  Sketch& sketch_;
  const View& view_;
  const Page& page_;
  Area line_;  // the next to be drawn
  bool shows_qr_code_;
};

int widest_line_of_items(const Grid& grid, const Page& page) {
  int widest = 0;
  for (const ItemLine line : lines_of(page.items)) {
    int width = -1;
    for (const Item& item : std::span(page.items).subspan(line.first, line.count))
      width += grid.width_of(item.label.str()) + 1;
    widest = std::max(widest, width);
  }
  return widest;
}

// The title is narrow, and some languages need more.
int width_of_page(const Grid& grid, const Page& page, bool shows_qr_code) {
  const int usual = page_columns(shows_qr_code ? Page::Style::split : page.style);
  return page.style == Page::Style::title ? std::max(usual, widest_line_of_items(grid, page)) : usual;
}

// The page is drawn on a copy, to learn its height.
int height_of_page(const Sketch& sketch, const View& view, bool shows_qr_code) {
  Sketch trial = sketch;
  return PageSketcher(trial, view, {0, 0, width_of_page(sketch.grid, *view.page, shows_qr_code)},
                      shows_qr_code)
      .draw();
}

// A crowded lobby has no room for it, but its page of invites has.
bool has_room_for_qr_code(const Sketch& sketch, const View& view) {
  if (!view.page->qr_code || !sketch.grid.has_unicode()) return false;
  return height_of_page(sketch, view, true) <= grid_rows;
}

Area page_area(const Sketch& sketch, const View& view, bool shows_qr_code) {
  const Page::Style style = view.page->style;
  const int width = width_of_page(sketch.grid, *view.page, shows_qr_code);
  const int height = height_of_page(sketch, view, shows_qr_code);

  int left = style == Page::Style::title ? title_column : (grid_columns - width) / 2;
  if (style == Page::Style::aside && !shows_qr_code) left = card_side_columns;

  const int top = style == Page::Style::bar ? grid_rows - height : std::max(0, (grid_rows - height) / 2);
  return {left, top, width, height};
}

}  // namespace

void sketch_page(Sketch& sketch, const View& view) {
  const bool shows_qr_code = has_room_for_qr_code(sketch, view);
  const Area area = page_area(sketch, view, shows_qr_code);

  const int margin_rows = view.page->style == Page::Style::bar ? 0 : 1;
  const Area card{area.x - card_side_columns, area.y - margin_rows, area.width + 2 * card_side_columns,
                  area.height + 2 * margin_rows};
  sketch.grid.fill(card, {shades::cream, shades::card});

  PageSketcher(sketch, view, {area.x, area.y, area.width}, shows_qr_code).draw();
}

}  // namespace hopline::client::terminal
