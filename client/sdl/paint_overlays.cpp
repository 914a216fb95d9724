// Paints what lies over the field in layout units: the countdown, banners, notices and the net graph.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <deque>
#include <string>

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_pill.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/sdl/window_layout.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr float overlay_margin = 12;
// Below the HUD, for the count of watchers.
constexpr float watchers_room = 40;

// A caption lies just off the field where there is this much room beside it, and otherwise on its edge.
constexpr float caption_room = 44;
constexpr float call_room = 60;
constexpr float banner_room = 140;
constexpr float notice_size = 20;

constexpr int least_graph_top_ms = 100;
constexpr int slow_round_trip_ms = 150;

// Over a small field an announcement is smaller too, so that it hides no more of it.
float zoom_over(Box field) { return std::clamp(field.height / wide_field.height, 0.6F, 1.0F); }

Point in_layout_units(const WindowLayout& layout, Point on_field) {
  return layout.from_field(box_around(on_field, 0, 0)).centre();
}

void paint_countdown(Canvas& canvas, const Scene& scene) {
  const Box field = canvas.layout().visible_field();
  const Point centre{field.centre().x, in_layout_units(canvas.layout(), scene.countdown_place()).y};
  const float zoom = zoom_over(field);

  // The disc swells as each second begins, and quickly settles.
  const float second_left = static_cast<float>((scene.countdown - 1) % ticks_per_second) / ticks_per_second;
  const float diameter = zoom * (128 + 28 * std::pow(second_left, 6.0F));
  const Box disc = box_around(centre, diameter, diameter);

  canvas.fill(disc.inset(-6), theme::ink, diameter);
  canvas.fill(disc, theme::gold, diameter);
  canvas.text(std::to_string(whole_seconds(scene.countdown)), centre,
              {.size = 92 * zoom, .outline = 5 * zoom});
}

// Above the field where there is room, and otherwise where the game asks, as far as that is in sight.
Point banner_centre(const WindowLayout& layout, const Banner& banner, float width) {
  const Box field = layout.visible_field();
  const bool fits_above = field.y - layout.hud().bottom() >= banner_room + caption_room;
  if (fits_above) return {field.centre().x, field.y - caption_room - banner_room / 2};

  const Point asked = in_layout_units(layout, banner.at);
  const float slack = std::max(0.0F, (field.width - width) / 2 - overlay_margin);
  const bool is_panned = layout.viewport().visible().width < wide_field.width - 1;
  const float x =
      is_panned ? field.centre().x : std::clamp(asked.x, field.centre().x - slack, field.centre().x + slack);
  return {x, asked.y};
}

void paint_banner(Canvas& canvas, const Banner& banner) {
  const float zoom = zoom_over(canvas.layout().visible_field());
  const Lettering lettering{.size = 72 * zoom,
                            .color = banner.good ? theme::gold : theme::coral,
                            .most_width = canvas.layout().window().width - 2 * overlay_margin,
                            .outline = 6 * zoom};

  const std::string title = banner.title.str();
  const Point centre = banner_centre(canvas.layout(), banner, canvas.width_of(title, lettering.size));
  const float lift = banner.detail.empty() ? 0 : 18;

  canvas.text(title, {centre.x, centre.y - lift}, lettering);
  paint_caption(canvas, banner.detail, {centre.x, centre.y + 10 + 36 * zoom}, {24}, Grow::down);
}

// It stands in for a replay's controls while they are away.
void paint_replay_progress(Canvas& canvas, float progress) {
  constexpr float thickness = 8;
  const Box strip = canvas.layout().replay_strip();
  const float width = std::min(canvas.layout().visible_field().width, strip.width - 4 * overlay_margin);
  Box track = box_around({strip.centre().x, strip.centre().y + 20}, width, thickness);

  canvas.text(Text(tr("Replay")).str(), {track.centre().x, track.y - 28}, {24, theme::muted});
  canvas.fill(track, theme::tile, thickness);
  track.width *= progress;
  canvas.fill(track, theme::gold, thickness);
}

void paint_watchers(Canvas& canvas, std::size_t watchers, Point corner) {
  constexpr float size = 17;
  const std::string text =
      tr_plural("{count} watching", "{count} watching", static_cast<int>(watchers)).str();
  const Box box{corner.x, corner.y, canvas.width_of(text, size) + 50, 28};

  canvas.fill(box, theme::faded(theme::ink, 0.85F), box.height / 2);
  canvas.picture({"ui/eye"}, {box.x + 9, box.y + 2, 24, 24});
  canvas.text(text, {box.x + 38, box.centre().y}, {size, theme::cream, Align::left});
}

// A bar for each, from the left of `box`.
void paint_round_trips(Canvas& canvas, const std::deque<int>& round_trips_ms, Box box) {
  int top_ms = least_graph_top_ms;
  for (const int sample_ms : round_trips_ms) top_ms = std::max(top_ms, sample_ms);

  for (float x = box.x; const int sample_ms : round_trips_ms) {
    const float height =
        std::max(2.0F, box.height * static_cast<float>(sample_ms) / static_cast<float>(top_ms));
    canvas.fill({x, box.bottom() - height, 3, height},
                sample_ms < slow_round_trip_ms ? theme::green : theme::gold);
    x += 4;
  }
}

void paint_net_graph(Canvas& canvas, const NetGraph& graph, Point corner) {
  const Box panel{corner.x, corner.y, 264, 226};
  const Box inside = panel.inset(12);
  const Box bars{inside.x, inside.y, inside.width, 52};

  canvas.fill(panel, theme::faded(theme::ink, 0.9F), 12);
  paint_round_trips(canvas, graph.round_trips_ms, bars);

  for (float y = bars.bottom() + 22; const auto& [label, value] : graph.figures) {
    canvas.text(label.str(), {inside.x, y}, {18, theme::muted, Align::left});
    canvas.text(value.str(), {inside.right(), y}, {18, theme::cream, Align::right});
    y += 24;
  }
}

// A spectator's notice stays, so on the field it stands aside.
float notice_x(Canvas& canvas, const View& view) {
  const Box field = canvas.layout().visible_field();
  if (!view.is_watching) return field.centre().x;

  const float half_width = canvas.width_of(view.notice.str(), notice_size) / 2;
  return std::max(field.centre().x, field.right() - 2 * overlay_margin - half_width);
}

// Above the game.
void paint_notice(Canvas& canvas, const View& view) {
  const WindowLayout& layout = canvas.layout();
  const Box field = layout.visible_field();
  const bool avoids_watchers = layout.is_narrow() && view.watchers > 0;
  const float top = layout.hud().bottom() +
                    std::max(avoids_watchers ? watchers_room : 0, view.call.empty() ? 0 : call_room);

  if (field.y - top >= caption_room) {
    paint_caption(canvas, view.notice, {field.centre().x, field.y - caption_room / 2}, {notice_size},
                  Grow::up);
  } else {
    paint_caption(canvas, view.notice, {notice_x(canvas, view), top + caption_room / 2}, {notice_size},
                  Grow::down);
  }
}

// Along the top of the field, where it hides the least.
void paint_call(Canvas& canvas, const View& view) {
  const Box window = canvas.layout().window();
  const float top =
      std::max(canvas.layout().hud().bottom(), canvas.layout().visible_field().y - 2 * call_room);
  const Lettering lettering{
      .size = 42, .color = theme::gold, .most_width = window.width - 2 * overlay_margin, .outline = 5};
  canvas.text(view.call.str(), {window.centre().x, top + call_room / 2}, lettering);
}

// Below the game.
void paint_guide(Canvas& canvas, const Text& guide) {
  const Box field = canvas.layout().visible_field();
  const float bottom = canvas.layout().window().bottom();

  if (bottom - field.bottom() >= caption_room) {
    paint_caption(canvas, guide, {field.centre().x, field.bottom() + caption_room / 2}, {19}, Grow::down);
  } else {
    paint_caption(canvas, guide, {field.centre().x, bottom - caption_room / 2}, {19}, Grow::up);
  }
}

}  // namespace

void paint_announcement(Canvas& canvas, const Scene& scene) {
  if (scene.countdown > 0) {
    paint_countdown(canvas, scene);
  } else if (scene.banner) {
    paint_banner(canvas, *scene.banner);
  }
}

float room_of_captions(const View& view) {
  return (view.call.empty() ? 0 : call_room) + (view.notice.empty() ? 0 : caption_room);
}

void paint_overlays(Canvas& canvas, const View& view) {
  const float top = canvas.layout().hud().bottom();

  if (view.watchers > 0) paint_watchers(canvas, view.watchers, {overlay_margin, top + 6});
  if (view.net_graph) paint_net_graph(canvas, *view.net_graph, {overlay_margin, top + watchers_room});
  if (view.page) return;

  if (view.replay_progress) paint_replay_progress(canvas, *view.replay_progress);
  paint_notice(canvas, view);
  paint_call(canvas, view);
  paint_guide(canvas, view.guide);
}

}  // namespace hopline::client
