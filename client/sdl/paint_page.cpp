// Lays a page out from top to bottom, and paints it.
#include <algorithm>
#include <cmath>

#include "client/sdl/paint_table.hpp"
#include "client/sdl/painter.hpp"

namespace hopline::client {
namespace {

constexpr float padding = 30;
constexpr float gap = 8;
constexpr float logo_height = 205;
constexpr float line_size = 23;
constexpr float tallest_content = canvas_height - 2 * padding - 36;
constexpr float ease_seconds = 0.2F;

float width_of(Page::Style style) {
  constexpr std::array<float, 5> widths{520, 900, 1080, 420, 1200};
  return widths[static_cast<std::size_t>(style)];
}

// A part of the page that takes `height`, and paints itself once it knows where.
struct Block {
  float height = 0;
  std::function<void(Box)> paint;
};

class PagePainter {
 public:
  PagePainter(Canvas& canvas, const View& view, Targets& targets)
      : canvas_(canvas), view_(view), page_(*view.page), targets_(targets), width_(width_of(page_.style)) {}

  void paint_bar() {
    squeeze_ = 0.8F;
    const Block block = items();
    const Box box{(canvas_width - width_) / 2, canvas_height - block.height - 8, width_, block.height};
    canvas_.fill({box.x - 10, box.y - 10, box.width + 20, box.height + 12}, theme::faded(theme::ink, 0.7F),
                 20);
    block.paint(box);
  }

  void paint() {
    std::vector<Block> blocks = lay_out();
    // A page that is too tall gets lower rows and items.
    while (height_of(blocks) > tallest_content && squeeze_ > 0.6F) {
      squeeze_ -= 0.04F;
      blocks = lay_out();
    }
    const float rest = 1 - std::min(1.0F, view_.page_age / ease_seconds);
    // The title stands aside, so that the frog behind it can be seen.
    const bool is_title = page_.style == Page::Style::title;
    Box box = box_around({is_title ? 300 : canvas_width / 2, canvas_height / 2 + 36 * rest * rest * rest},
                         width_, height_of(blocks));
    paint_card(is_title ? Box{box.x, box.y + logo_height, width_, box.height - logo_height - gap}.inset(-18)
                        : box.inset(-padding));
    for (const Block& block : blocks) {
      box.height = block.height;
      block.paint(box);
      box.y += block.height;
    }
  }

 private:
  static float height_of(const std::vector<Block>& blocks) {
    float height = 0;
    for (const Block& block : blocks) height += block.height;
    return height;
  }

  void paint_card(Box card) {
    if (page_.style != Page::Style::title)
      canvas_.fill({0, 0, canvas_width, canvas_height}, theme::faded(theme::ink, 0.35F));
    canvas_.fill({card.x - 5, card.y - 5, card.width + 10, card.height + 16}, theme::ink, 33);
    canvas_.fill(card, theme::card, 28);
  }

  std::vector<Block> lay_out() {
    std::vector<Block> blocks{picture(), heading()};
    for (const Text& line : page_.lines) add_text(blocks, line, {line_size, theme::cream}, 31);
    if (!page_.lines.empty()) blocks.push_back({12, [](Box) {}});
    if (page_.field) blocks.push_back({72, [this](Box box) { paint_field({box.x, box.y, box.width, 58}); }});
    if (!page_.podium.empty())
      blocks.push_back(
          {250, [this](Box box) { paint_podium(canvas_, page_.podium, {box.x, box.y, box.width, 242}); }});
    if (page_.style == Page::Style::split) {
      blocks.push_back(side_by_side(rows(), items()));
    } else {
      blocks.insert(blocks.end(), {rows(), items()});
    }
    if (std::ranges::any_of(page_.items, [](const Item& item) { return !item.hint.empty(); }))
      blocks.push_back(hint());
    for (const Text& note : page_.notes) add_text(blocks, note, {19, theme::muted}, 26);
    return blocks;
  }

  Block picture() {
    if (page_.picture.kind.empty()) return {0, [](Box) {}};
    if (page_.style != Page::Style::title) {
      return {120 * squeeze_, [this](Box box) { canvas_.picture(page_.picture, box); }};
    }
    return {logo_height, [this](Box box) {
              canvas_.picture(
                  page_.picture,
                  box_around({box.centre().x, box.y + 84 + 5 * std::sin(view_.seconds * 2)}, 576, 176));
            }};
  }

  Block heading() {
    if (page_.heading.empty()) return {0, [](Box) {}};
    const Color color = page_.mood == Page::Mood::sad ? theme::coral : theme::gold;
    return {64, [=, this](Box box) {
              canvas_.text(page_.heading, {box.centre().x, box.y + 26},
                           {48, color, Align::centre, box.width, 4});
            }};
  }

  void add_text(std::vector<Block>& blocks, const std::string& text, Lettering lettering, float height) {
    lettering.most_width = width_;
    for (const std::string& line : canvas_.wrap(text, lettering.size, width_)) {
      blocks.push_back({height, [=, this](Box box) { canvas_.text(line, box.centre(), lettering); }});
    }
  }

  Block hint() {
    return {30, [this](Box box) {
              canvas_.text(page_.items[view_.focus].hint, {box.centre().x, box.y + 17},
                           {20, theme::muted, Align::centre, box.width});
            }};
  }

  void paint_field(Box box) {
    canvas_.fill(box, theme::cream, 12);
    const float width =
        canvas_.text(*page_.field, box.centre(), {32, theme::ink, Align::centre, box.width - 40});
    if (std::fmod(view_.page_age, 1.0F) < 0.6F)
      canvas_.fill({box.centre().x + width / 2 + 2, box.y + 12, 3, 34}, theme::ink);
  }

  static Block side_by_side(const Block& left, const Block& right) {
    return {std::max(left.height, right.height), [=](Box box) {
              left.paint({box.x, box.y, box.width * 0.56F, left.height});
              right.paint({box.x + box.width * 0.59F, box.y, box.width * 0.41F, right.height});
            }};
  }

  Block rows() {
    const TablePainter table(canvas_, page_.rows, page_.style == Page::Style::split ? width_ * 0.56F : width_,
                             squeeze_);
    return {table.height() + (page_.rows.empty() ? 0 : gap),
            [table](Box box) { table.paint({box.x, box.y}); }};
  }

  float step_of(ItemLine line) const {
    return (page_.items[line.first].picture.kind.empty() ? 62.0F : 200.0F) * squeeze_;
  }

  Block items() {
    float height = 0;
    for (const ItemLine line : lines_of(page_.items)) height += step_of(line);
    return {height, [this](Box box) {
              for (const ItemLine line : lines_of(page_.items)) {
                const float width = (box.width + gap) / static_cast<float>(line.count);
                for (std::size_t column = 0; column < line.count; ++column) {
                  place_item(line.first + column, {box.x + width * static_cast<float>(column), box.y,
                                                   width - gap, step_of(line) - gap});
                }
                box.y += step_of(line);
              }
            }};
  }

  void place_item(std::size_t index, Box box) {
    const Item& item = page_.items[index];
    paint_item(canvas_, item, box, index == view_.focus);
    targets_.push_back({box, index});
    if (item.level) {
      targets_.push_back({.box = track_box(box).inset(-4), .item = index, .slides = true});
    } else if (item.adjust) {
      targets_.insert(targets_.end(), {{arrow_box(box, -1), index, -1}, {arrow_box(box, 1), index, 1}});
    }
  }

  Canvas& canvas_;
  const View& view_;
  const Page& page_;
  Targets& targets_;
  float width_;
  float squeeze_ = 1;
};

}  // namespace

void paint_page(Canvas& canvas, const View& view, Targets& targets) {
  PagePainter painter(canvas, view, targets);
  view.page->style == Page::Style::bar ? painter.paint_bar() : painter.paint();
}

}  // namespace hopline::client
