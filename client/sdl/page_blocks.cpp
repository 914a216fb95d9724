#include "client/sdl/page_blocks.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_qr_code.hpp"
#include "client/sdl/paint_table.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/page.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// A `split` page gives these shares of its width to its rows and its items. A narrower one stacks them.
constexpr float rows_share = 0.54F;
constexpr float items_share = 0.44F;
constexpr float narrowest_split = 860;

// A QR code stands beside a page's rows and items if that is this wide, and otherwise above them.
constexpr float qr_column_width = 250;
constexpr float narrowest_beside_qr = narrowest_split + qr_column_width;
constexpr float stacked_qr_size = 200;
// With no rows, it takes half of a page that is this wide.
constexpr float narrowest_in_halves = 700;

constexpr float button_pitch = 62;
constexpr float portrait_pitch = 200;
constexpr float narrowest_portrait = 125;

constexpr float hint_size = 20;
constexpr float hint_pitch = 26;
// A hint that would have to be set smaller than this takes another line.
constexpr float least_share_of_a_hint = 0.9F;

Block stacked(std::vector<Block> blocks) {
  float height = 0;
  for (const Block& block : blocks) height += block.height;

  return {height, [blocks = std::move(blocks)](Box box) {
            for (float y = box.y; const Block& block : blocks) {
              block.paint({box.x, y, box.width, block.height});
              y += block.height;
            }
          }};
}

Block side_by_side(const Block& rows, const Block& items) {
  return {std::max(rows.height, items.height), [=](Box box) {
            const float items_width = box.width * items_share;
            rows.paint({box.x, box.y, box.width * rows_share, rows.height});
            items.paint({box.right() - items_width, box.y, items_width, items.height});
          }};
}

// What an item needs to show its label at a size that is still easy to read.
float least_item_width(Canvas& canvas, const Item& item) {
  if (!item.picture.kind.empty()) return narrowest_portrait;

  constexpr float size = 21;
  constexpr float padding = 16;
  return canvas.width_of(item.label.str(), size) + padding;
}

}  // namespace

Block PageBlocks::whole_page(PageFit fit) const {
  std::vector<Block> blocks;

  if (!page_.picture.kind.empty())
    blocks.push_back(page_.style == Page::Style::title ? logo() : picture(fit));
  if (!page_.heading.empty()) blocks.push_back(heading());
  if (!page_.lines.empty()) {
    blocks.push_back(paragraphs(page_.lines, {23, theme::cream, Align::centre, fit.width}, 31));
    blocks.push_back({.height = 12});
  }

  if (page_.field) blocks.push_back(text_field());
  blocks.push_back(body(fit));

  blocks.push_back(hint(fit));
  blocks.push_back(paragraphs(page_.notes, {19, theme::muted, Align::centre, fit.width}, 26));
  return stacked(std::move(blocks));
}

Block PageBlocks::logo() const {
  const float bob = 5 * std::sin(view_.seconds * 2);

  return {logo_height, [=, this](Box box) {
            canvas_.picture(page_.picture, box_around({box.centre().x, box.y + 84 + bob}, 576, 176));
          }};
}

Block PageBlocks::picture(PageFit fit) const {
  return {120 * fit.squeeze, [this](Box box) { canvas_.picture(page_.picture, box); }};
}

Block PageBlocks::heading() const {
  const Color color = page_.mood == Page::Mood::sad ? theme::coral : theme::gold;

  return {64, [=, this](Box box) {
            const Lettering lettering{.size = 48, .color = color, .most_width = box.width, .outline = 4};
            canvas_.text(page_.heading.str(), {box.centre().x, box.y + 26}, lettering);
          }};
}

Block PageBlocks::paragraphs(const std::vector<Text>& texts, const Lettering& lettering,
                             float line_height) const {
  std::vector<Block> lines;
  for (const Text& text : texts) {
    for (const std::string& line : canvas_.wrap(text.str(), lettering.size, lettering.most_width))
      lines.push_back({line_height * canvas_.text_scale(),
                       [=, this](Box box) { canvas_.text(line, box.centre(), lettering); }});
  }
  return stacked(std::move(lines));
}

Block PageBlocks::text_field() const {
  return {72, [this](Box box) { paint_text_field({box.x, box.y, box.width, 58}); }};
}

// A composition is underlined, and the caret's target spans it.
void PageBlocks::paint_text_field(Box field) const {
  const std::string text = *page_.field + page_.composition;
  const Lettering lettering{32, theme::ink, Align::centre, field.width - 40};

  canvas_.fill(field, theme::cream, 12);
  const float width = canvas_.text(text, field.centre(), lettering);
  const float end = field.centre().x + width / 2;

  // A long text is set smaller.
  const float scale = text.empty() ? 1 : width / std::max(1.0F, canvas_.width_of(text, lettering.size));
  const float composed =
      page_.composition.empty() ? 0 : canvas_.width_of(page_.composition, lettering.size) * scale;
  if (composed > 0) canvas_.fill({end - composed, field.bottom() - 9, composed, 3}, theme::ink);
  targets_.push_back({.box = {end - composed, field.y, composed, field.height}, .is_caret = true});

  const bool shows_caret = std::fmod(view_.page_age, 1.0F) < 0.6F;
  if (shows_caret) canvas_.fill({end + 2, field.y + 12, 3, 34}, theme::ink);
}

Block PageBlocks::qr_code(float size) const {
  return {size + item_gap,
          [=, this](Box box) { paint_qr_code(canvas_, *page_.qr_code, {box.x, box.y, box.width, size}); }};
}

Block PageBlocks::body(PageFit fit) const {
  if (!page_.qr_code) return rows_and_items(fit);

  const bool has_rows = !page_.rows.empty();
  if (has_rows && fit.width >= narrowest_beside_qr) return beside_qr_code(fit, qr_column_width);
  if (!has_rows && fit.width >= narrowest_in_halves) return beside_qr_code(fit, fit.width / 2);

  const float size = has_rows ? stacked_qr_size : fit.width;
  return stacked({qr_code(size * fit.squeeze), rows_and_items(fit)});
}

Block PageBlocks::beside_qr_code(PageFit fit, float column_width) const {
  fit.width -= column_width;
  const Block rest = rows_and_items(fit);
  const Block code = qr_code(column_width - 2 * item_gap);

  return {std::max(rest.height, code.height), [=](Box box) {
            code.paint({box.x, box.y, column_width - 2 * item_gap, code.height});
            rest.paint({box.x + column_width, box.y, fit.width, rest.height});
          }};
}

Block PageBlocks::rows_and_items(PageFit fit) const {
  const bool is_split = page_.style == Page::Style::split && fit.width >= narrowest_split;
  if (!is_split) return stacked({rows(fit), items(fit)});

  const auto part = [&](float share) { return PageFit{fit.width * share, fit.is_narrowed, fit.squeeze}; };
  return side_by_side(rows(part(rows_share)), items(part(items_share)));
}

Block PageBlocks::rows(PageFit fit) const {
  if (page_.rows.empty()) return {};

  const TablePainter table(canvas_, page_.rows, fit.width, fit.squeeze);
  return {table.height() + item_gap, [table](Box box) { table.paint({box.x, box.y}); }};
}

// It has room for the longest of the items' hints, so that the page keeps its height as the focus moves.
Block PageBlocks::hint(PageFit fit) const {
  const auto lines_for = [=, this](const Item& item) -> std::vector<std::string> {
    if (item.hint.empty()) return {};
    const float share_that_fits = fit.width / canvas_.width_of(item.hint.str(), hint_size);
    if (share_that_fits >= least_share_of_a_hint) return {item.hint.str()};
    return canvas_.wrap(item.hint.str(), hint_size, fit.width);
  };

  std::size_t most_lines = 0;
  for (const Item& item : page_.items) most_lines = std::max(most_lines, lines_for(item).size());
  if (most_lines == 0) return {};

  const float pitch = hint_pitch * canvas_.text_scale();
  return {4 + pitch * static_cast<float>(most_lines), [=, this](Box box) {
            for (float y = box.y + 17; const std::string& line : lines_for(page_.items[view_.focus])) {
              canvas_.text(line, {box.centre().x, y}, {hint_size, theme::muted, Align::centre, box.width});
              y += pitch;
            }
          }};
}

Block PageBlocks::items(PageFit fit) const {
  std::vector<Block> lines;
  for (const ItemLine line : lines_of(page_.items)) {
    const std::vector<ItemLine> parts = fit.is_narrowed ? wrapped(line, fit.width) : std::vector{line};
    for (const ItemLine part : parts) lines.push_back(item_line(part, fit.squeeze));
  }
  return stacked(std::move(lines));
}

// As few lines as give each item its room, of about equal length.
std::vector<ItemLine> PageBlocks::wrapped(ItemLine line, float width) const {
  float pitch = 0;
  for (std::size_t index = line.first; index < line.first + line.count; ++index)
    pitch = std::max(pitch, least_item_width(canvas_, page_.items[index]) + item_gap);

  const std::size_t most = std::max<std::size_t>(1, static_cast<std::size_t>((width + item_gap) / pitch));
  const std::size_t lines = divided_up(line.count, most);
  const std::size_t each = divided_up(line.count, lines);

  std::vector<ItemLine> parts;
  for (std::size_t done = 0; done < line.count; done += each)
    parts.push_back({line.first + done, std::min(each, line.count - done)});
  return parts;
}

Block PageBlocks::item_line(ItemLine line, float squeeze) const {
  const bool has_portraits = !page_.items[line.first].picture.kind.empty();

  return {(has_portraits ? portrait_pitch : button_pitch) * squeeze, [=, this](Box box) {
            const float pitch = (box.width + item_gap) / static_cast<float>(line.count);
            for (std::size_t column = 0; column < line.count; ++column) {
              const float left = box.x + pitch * static_cast<float>(column);
              place_item(line.first + column, {left, box.y, pitch - item_gap, box.height - item_gap});
            }
          }};
}

// Paints the item, and adds its targets.
void PageBlocks::place_item(std::size_t index, Box box) const {
  const Item& item = page_.items[index];
  paint_item(canvas_, item, box, index == view_.focus);

  targets_.push_back({.box = box, .item = index});
  if (item.level) {
    targets_.push_back({.box = track_box(box).inset(-4), .item = index, .slides = true});
  } else if (item.adjust) {
    for (const int step : {-1, 1})
      targets_.push_back({.box = arrow_box(box, step), .item = index, .step = step});
  }
}

}  // namespace hopline::client
