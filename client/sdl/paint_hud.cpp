// Paints the bar along the top of the window: a game's figures, the score or the racers, and the pause
// button.
#include <algorithm>
#include <ranges>
#include <string>

#include "client/sdl/canvas.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/sdl/window_layout.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr float hud_margin = 22;
constexpr float hud_field_gap = 30;
constexpr float hud_label_size = 14;
constexpr float hud_value_size = 30;
constexpr float hud_icon_size = 28;
constexpr float hud_icon_pitch = hud_icon_size + 3;

constexpr float pause_size = 48;
constexpr float pause_margin = 8;

// On a HUD of one line, a race's own figures and the pause button take this much to each side of the racers.
constexpr float room_left_of_racers = 250;
constexpr float room_right_of_racers = 190;
constexpr float widest_racers = 840;

// Every digit counts as a 0, so that a running number does not make its neighbours tremble.
float hud_field_width(Canvas& canvas, const HudField& field) {
  std::string value = field.text.str();
  std::ranges::replace_if(value, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');

  const float icons_width = static_cast<float>(std::max(field.count, field.room)) * hud_icon_pitch;
  const float value_width = icons_width + canvas.width_of(value, hud_value_size);
  return std::max(canvas.width_of(field.label.str(), hud_label_size), value_width);
}

void paint_hud_field(Canvas& canvas, const HudField& field, float x) {
  constexpr float label_y = 15;
  constexpr float value_y = 41;

  canvas.text(field.label.str(), {x, label_y}, {hud_label_size, theme::muted, Align::left});

  for (int icon = 0; icon < field.count; ++icon) {
    canvas.picture({field.icon}, {x, value_y - hud_icon_size / 2, hud_icon_size, hud_icon_size});
    x += hud_icon_pitch;
  }

  const Color color = field.urgent ? theme::coral : theme::cream;
  canvas.text(field.text.str(), {x, value_y}, {hud_value_size, color, Align::left});
}

// From both ends of the first line, which stops at `right`.
void paint_hud_fields(Canvas& canvas, const Scene& scene, float right) {
  for (float x = hud_margin; const HudField& field : scene.hud_left) {
    paint_hud_field(canvas, field, x);
    x += hud_field_width(canvas, field) + hud_field_gap;
  }

  for (float x = right; const HudField& field : std::views::reverse(scene.hud_right)) {
    x -= hud_field_width(canvas, field);
    paint_hud_field(canvas, field, x);
    x -= hud_field_gap;
  }
}

void paint_score(Canvas& canvas, const View& view, Point centre) {
  if (view.best) {
    const Text best = tr("BEST {score}", {{"score", figure(*view.best)}});
    canvas.text(best.str(), {centre.x, centre.y - 17}, {16, theme::gold});
    centre.y += 10;
  }

  canvas.text(spaced(view.scene.score), centre, {34});
}

// The line that has the score or the racers.
Box standings_line(const WindowLayout& layout) {
  const Box hud = layout.hud();
  if (!layout.is_narrow()) return hud;

  return {hud.x, hud_line_height, hud.width, hud.height - hud_line_height};
}

Box racers_box(const WindowLayout& layout) {
  Box box = standings_line(layout).inset(4);
  if (!layout.is_narrow()) {
    box.x = room_left_of_racers;
    box.width = layout.hud().width - room_left_of_racers - room_right_of_racers;
  }

  return box_around(box.centre(), std::min(box.width, widest_racers), box.height);
}

}  // namespace

void paint_hud(Canvas& canvas, const View& view, Targets& targets) {
  const WindowLayout& layout = canvas.layout();
  const Box pause{layout.hud().right() - pause_size - 12, pause_margin, pause_size, pause_size};

  paint_hud_fields(canvas, view.scene, pause.x - hud_margin);

  if (view.racers.empty()) {
    paint_score(canvas, view, standings_line(layout).centre());
  } else if (is_on_a_track(view.racers)) {
    paint_track(canvas, view, racers_box(layout));
  } else {
    paint_racers(canvas, view.racers, racers_box(layout));
  }

  canvas.fill(pause, theme::tile, 12);
  canvas.picture({"ui/pause"}, pause.inset(8));
  targets.push_back({.box = pause.inset(-pause_margin), .key = Key::pause});
}

}  // namespace hopline::client
