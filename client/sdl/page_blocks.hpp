// Turns a page into blocks that stack from top to bottom. Each knows its height and can paint itself.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/painter.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// The title's first block, which stands above its card.
inline constexpr float logo_height = 205;
// Between items, and after the last.
inline constexpr float item_gap = 8;

struct Block {
  float height = 0;
  std::function<void(Box)> paint = [](Box) {};
};

// The room that a page has.
struct PageFit {
  float width = 0;
  bool is_narrowed = false;  // its style would be wider, so long lines of items wrap
  float squeeze = 1;         // less than 1 makes rows and items lower
};

// The blocks refer to this, so it must outlive them. Painting them adds to `targets`.
class PageBlocks {
 public:
  PageBlocks(Canvas& canvas, const View& view, Targets& targets)
      : canvas_(canvas), view_(view), page_(*view.page), targets_(targets) {}

  Block whole_page(PageFit fit) const;
  Block items(PageFit fit) const;

 private:
  Block logo() const;
  Block picture(PageFit fit) const;
  Block heading() const;
  Block paragraphs(const std::vector<Text>& texts, const Lettering& lettering, float line_height) const;
  Block text_field() const;
  void paint_text_field(Box field) const;
  Block qr_code(float size) const;
  Block body(PageFit fit) const;
  Block beside_qr_code(PageFit fit, float column_width) const;
  Block rows_and_items(PageFit fit) const;
  Block rows(PageFit fit) const;
  Block hint(PageFit fit) const;

  std::vector<ItemLine> wrapped(ItemLine line, float width) const;
  Block item_line(ItemLine line, float squeeze) const;
  void place_item(std::size_t index, Box box) const;

  Canvas& canvas_;
  const View& view_;
  const Page& page_;
  Targets& targets_;
};

}  // namespace hopline::client
