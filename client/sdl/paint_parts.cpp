// Paints the pieces that pages are made of: items, rows and the podium.
#include <algorithm>

#include "client/sdl/painter.hpp"

namespace hopline::client {
namespace {

constexpr float arrow_width = 46;

struct ItemColors {
  Color face;
  Color edge;
  Color text;
  Color value;
};

ItemColors colors_of(const Item& item, bool focused) {
  if (focused)
    return {item.marked ? theme::green : theme::gold, item.marked ? theme::deep_green : theme::deep_gold,
            theme::ink, theme::ink};
  if (item.marked) return {theme::deep_green, theme::ink, theme::cream, theme::cream};
  if (item.dimmed) return {theme::tile, theme::ink, theme::faded(theme::muted, 0.7F), theme::muted};
  return {theme::button, theme::ink, theme::cream, theme::gold};
}

void paint_stepper(Canvas& canvas, const Item& item, Box box, const ItemColors& colors, float size) {
  const Box less = arrow_box(box, -1);
  const Box more = arrow_box(box, 1);
  const float y = box.centre().y;
  canvas.text(item.label, {box.x + 18, y}, {size, colors.text, Align::left, less.x - box.x - 18});
  canvas.text(item.value, {(less.right() + more.x) / 2, y},
              {size, colors.value, Align::centre, more.x - less.right()});
  canvas.picture({"ui/arrow"}, box_around(less.centre(), 24, 24), 1, 270);
  canvas.picture({"ui/arrow"}, box_around(more.centre(), 24, 24), 1, 90);
}

void paint_slider(Canvas& canvas, const Item& item, Box box, const ItemColors& colors, float size) {
  const Box track = track_box(box);
  const float y = box.centre().y;
  canvas.text(item.label, {box.x + 18, y}, {size, colors.text, Align::left, track.x - box.x - 30});
  canvas.fill({track.x, y - 5, track.width, 10}, theme::ink, 5);
  canvas.fill({track.x, y - 5, track.width * *item.level, 10}, theme::green, 5);
  canvas.fill(box_around({track.x + track.width * *item.level, y}, 26, 26), theme::ink, 13);
  canvas.fill(box_around({track.x + track.width * *item.level, y}, 20, 20), theme::cream, 10);
}

void paint_portrait(Canvas& canvas, const Item& item, Box box, const ItemColors& colors) {
  canvas.picture(item.picture, {box.x, box.y + 8, box.width, box.height - 70}, item.dimmed ? 0.3F : 1);
  canvas.text(item.label, {box.centre().x, box.bottom() - 45},
              {24, colors.text, Align::centre, box.width - 16});
  canvas.text(item.value, {box.centre().x, box.bottom() - 19},
              {19, colors.value, Align::centre, box.width - 16});
}

}  // namespace

Box arrow_box(Box item, int step) {
  const float span = std::clamp(item.width * 0.5F, 150.0F, 400.0F);
  return {item.right() - (step < 0 ? span : arrow_width), item.y, arrow_width, item.height};
}

Box track_box(Box item) {
  const float left = std::min(item.width * 0.45F, 290.0F);
  return {item.x + left, item.y, item.width - left - 26, item.height};
}

void paint_item(Canvas& canvas, const Item& item, Box box, bool focused) {
  const ItemColors colors = colors_of(item, focused);
  const float size = std::min(28.0F, box.height * 0.54F);
  canvas.fill(box, colors.edge, 14);
  box.height -= 4;
  canvas.fill(box, colors.face, 14);
  if (!item.picture.kind.empty()) {
    paint_portrait(canvas, item, box, colors);
  } else if (item.level) {
    paint_slider(canvas, item, box, colors, size);
  } else if (item.adjust) {
    paint_stepper(canvas, item, box, colors, size);
  } else if (item.value.empty()) {
    canvas.text(item.label, box.centre(), {size, colors.text, Align::centre, box.width - 16});
  } else {
    const float used = canvas.text(item.value, {box.right() - 18, box.centre().y},
                                   {size * 0.8F, colors.value, Align::right, box.width / 2});
    canvas.text(item.label, {box.x + 18, box.centre().y},
                {size, colors.text, Align::left, box.width - used - 50});
  }
}

}  // namespace hopline::client
