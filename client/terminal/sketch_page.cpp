// Lays a page out from top to bottom, a row for each line of it, and draws it.
#include <cmath>

#include "client/terminal/sketch.hpp"

namespace hopline::client::terminal {
namespace {

constexpr int stepper_width = 24;

int width_of(Page::Style style) {
  constexpr std::array widths{44, 72, 76, 29, 78};
  return widths[static_cast<std::size_t>(style)];
}

class PageSketcher {
 public:
  PageSketcher(Sketch& sketch, const View& view)
      : sketch_(sketch), grid_(sketch.grid), page_(*view.page), focus_(view.focus) {}

  // Returns the row after its last.
  int draw(Area area) {
    area_ = area;
    if (page_.style == Page::Style::bar) return draw_items(area_);
    draw_head();
    const bool split = page_.style == Page::Style::split;
    const int rows_end = sketch_table(sketch_, page_, {area.x, area_.y, split ? 38 : area.width});
    const int items_top = split || rows_end == area_.y ? area_.y : rows_end + 1;
    area_.y = std::max(rows_end, draw_items(split ? Area{area.x + 40, items_top, area.width - 40}
                                                  : Area{area.x, items_top, area.width}));
    const bool has_hints =
        std::ranges::any_of(page_.items, [](const Item& item) { return !item.hint.empty(); });
    if (has_hints || !page_.notes.empty()) ++area_.y;
    if (has_hints) line(page_.items[focus_].hint, {shades::muted});
    for (const Text& note : page_.notes) paragraph(note, {shades::muted});
    return area_.y;
  }

 private:
  void line(const std::string& text, Pen pen) {
    grid_.write_centred(area_, text, pen);
    ++area_.y;
  }

  void paragraph(const std::string& text, Pen pen) {
    for (const std::string& part : grid_.wrap(text, area_.width)) line(part, pen);
  }

  void draw_head() {
    const Look& picture = sketch_.looks.of(page_.picture.kind, page_.picture.pose);
    picture.stamp(grid_, area_.x + (area_.width - picture.width()) / 2, area_.y);
    area_.y += picture.height();
    if (!page_.heading.empty())
      line(page_.heading, {page_.mood == Page::Mood::sad ? shades::coral : shades::gold});
    for (const Text& text : page_.lines) paragraph(text, {});
    ++area_.y;
    if (!page_.field) return;
    grid_.fill(area_, {shades::ink, shades::cream, true});
    line(*page_.field + "_", {shades::ink, shades::cream, true});
    ++area_.y;
  }

  int draw_items(Area area) {
    for (const ItemLine line : lines_of(page_.items)) {
      const bool portraits = !page_.items[line.first].picture.kind.empty();
      const auto count = static_cast<int>(line.count);
      for (int column = 0; column < count; ++column) {
        const int from = (area.width + 1) * column / count;
        draw_item(
            line.first + static_cast<std::size_t>(column),
            {area.x + from, area.y, (area.width + 1) * (column + 1) / count - from - 1, portraits ? 3 : 1});
      }
      area.y += portraits ? 4 : 1;
    }
    return area.y;
  }

  Pen pen_for(std::size_t index) const {
    const Item& item = page_.items[index];
    if (index == focus_) return {shades::ink, item.marked ? shades::green : shades::gold, true};
    if (item.marked) return {shades::green, shades::button};
    return item.dimmed ? Pen{shades::muted, shades::card} : Pen{shades::cream, shades::button};
  }

  void draw_item(std::size_t index, Area area) {
    const Item& item = page_.items[index];
    const Pen pen = pen_for(index);
    grid_.fill(area, pen);
    sketch_.hotspots.push_back({area, index});
    if (!item.picture.kind.empty()) {
      const Look& look = sketch_.looks.of(item.picture.kind);
      look.stamp(grid_, area.x + (area.width - look.width()) / 2, area.y);
      grid_.write_centred({area.x, area.y + 1, area.width}, item.label.str(), pen);
      grid_.write_centred({area.x, area.y + 2, area.width}, item.value.str(), pen);
    } else if (item.value.empty() && !item.level) {
      grid_.write_centred(area, item.label.str(), pen);
    } else {
      const int used = item.level ? draw_slider(index, area, pen) : draw_value(index, area, pen);
      grid_.write(area.x + 1, area.y, item.label.str(), pen, area.width - used - 2);
    }
  }

  // These two return how many columns they take on the right.
  int draw_slider(std::size_t index, Area area, Pen pen) {
    const int width = area.width * 3 / 5;
    const Area track{area.x + area.width - 1 - width, area.y, width};
    const auto knob =
        static_cast<int>(std::lround(*page_.items[index].level * static_cast<float>(width - 1)));
    for (int x = 0; x < width; ++x) grid_.put(track.x + x, area.y, x < knob ? L'=' : L'-', pen);
    grid_.put(track.x + knob, area.y, L'O', pen);
    sketch_.hotspots.push_back({.area = track, .item = index, .slides = true});
    return width + 1;
  }

  int draw_value(std::size_t index, Area area, Pen pen) {
    const Item& item = page_.items[index];
    const int end = area.x + area.width;
    if (!item.adjust) {
      const int width = std::min(grid_.width_of(item.value.str()), area.width / 2);
      return grid_.write(end - 1 - width, area.y, item.value.str(), pen, width) + 1;
    }
    const int width = std::min(stepper_width, area.width * 3 / 5);
    grid_.write(end - width, area.y, " <", pen);
    grid_.write_centred({end - width + 3, area.y, width - 6}, item.value.str(), pen);
    grid_.write(end - 2, area.y, ">", pen);
    sketch_.hotspots.insert(sketch_.hotspots.end(),
                            {{{end - width, area.y, 3}, index, -1}, {{end - 3, area.y, 3}, index, 1}});
    return width;
  }

  Sketch& sketch_;
  Grid& grid_;
  const Page& page_;
  std::size_t focus_;
  Area area_;
};

}  // namespace

// It is drawn once on a copy, to learn its height.
void sketch_page(Sketch& sketch, const View& view) {
  const Page::Style style = view.page->style;
  const int width = width_of(style);
  Sketch trial = sketch;
  const int height = PageSketcher(trial, view).draw({0, 0, width});
  const int left = style == Page::Style::title ? 4 : (grid_columns - width) / 2;
  const int top = style == Page::Style::bar ? grid_rows - height : std::max(0, (grid_rows - height) / 2);
  const int margin = style == Page::Style::bar ? 0 : 1;
  sketch.grid.fill({left - 2, top - margin, width + 4, height + 2 * margin}, {shades::cream, shades::card});
  PageSketcher(sketch, view).draw({left, top, width});
}

}  // namespace hopline::client::terminal
