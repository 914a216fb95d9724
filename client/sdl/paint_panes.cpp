// Paints a split screen: each player's field in a frame of their colour, with their name and their news.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_pill.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr float frame_width = 4;
constexpr float plate_height = 40;
constexpr float plate_letters = 26;

// In the middle, since a ship keeps to the left and its dangers come from the right.
void paint_plate(Canvas& canvas, const Pane& pane, Box field) {
  const std::string label = pane.label.str();
  const float room = std::min(canvas.width_of(label, plate_letters), field.width - plate_height - 20);
  const float width = room + plate_height + 18;
  const Box plate{field.centre().x - width / 2, field.y - frame_width, width, plate_height};

  canvas.fill(plate, pane.character->color, 8);
  canvas.picture({pane.character->portrait}, {plate.x + 3, plate.y + 1, plate_height - 2, plate_height - 2});
  canvas.text(label, {plate.x + plate_height + 6, plate.centre().y},
              {plate_letters, theme::ink, Align::left, room});
}

// Low enough to clear the countdown, which may lie across the top of a pane.
void paint_pane_keys(Canvas& canvas, const Pane& pane, Box field) {
  const Point at{field.centre().x, field.y + field.height * 0.3F};
  paint_caption(canvas, pane.notice, at, {.size = 22, .most_width = field.width - 40}, Grow::down);
}

void paint_pane_news(Canvas& canvas, const Pane& pane, Box field) {
  const Lettering small{.size = 22, .most_width = field.width - 16, .outline = 3};
  canvas.text(pane.notice.str(), {field.centre().x, field.y + plate_height + 20}, small);

  const std::optional<Banner>& banner = pane.scene.banner;
  if (!banner) return;

  const float asked = canvas.layout().from_field(box_around(banner->at, 0, 0)).y;
  const Point at{field.centre().x,
                 std::clamp(asked, field.y + field.height * 0.35F, field.y + field.height * 0.75F)};
  canvas.text(banner->title.str(), at,
              {.size = 46,
               .color = banner->good ? theme::gold : theme::coral,
               .most_width = small.most_width,
               .outline = 4});
  canvas.text(banner->detail.str(), {at.x, at.y + 40}, small);
}

}  // namespace

void paint_panes(Canvas& canvas, const View& view) {
  for (std::size_t index = 0; const Pane& pane : view.panes) {
    canvas.use_pane(index++);
    const Box field = canvas.layout().visible_field();

    canvas.fill(field.inset(-frame_width), pane.character->color, 8);
    paint_field(canvas, pane, view.seconds);
    paint_plate(canvas, pane, field);
    if (view.page) continue;

    if (view.scene.countdown > 0) {
      paint_pane_keys(canvas, pane, field);
    } else {
      paint_pane_news(canvas, pane, field);
    }
  }
  canvas.use_pane(std::nullopt);
}

}  // namespace hopline::client
