// Paints the bar above a game, and the net graph.
#include <algorithm>
#include <ranges>

#include "client/sdl/painter.hpp"

namespace hopline::client {
namespace {

constexpr Box pause_box{canvas_width - 60, 8, 48, 48};
constexpr Box racers_box{250, 4, 840, 56};
constexpr float icon_size = 28;
constexpr float field_gap = 30;

// In steps, so that a running number does not make its neighbours tremble.
float field_width(Canvas& canvas, const HudField& field) {
  std::string widest = field.text;
  std::ranges::replace_if(widest, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  const float icons = static_cast<float>(std::max(field.count, field.room)) * (icon_size + 3);
  return std::max(canvas.width_of(std::string(field.label), 14), icons + canvas.width_of(widest, 30));
}

void paint_field(Canvas& canvas, const HudField& field, float x) {
  canvas.text(std::string(field.label), {x, 15}, {14, theme::muted, Align::left});
  for (int icon = 0; icon < field.count; ++icon) {
    canvas.picture({field.icon}, {x, 27, icon_size, icon_size});
    x += icon_size + 3;
  }
  canvas.text(field.text, {x, 41}, {30, field.urgent ? theme::coral : theme::cream, Align::left});
}

void paint_fields(Canvas& canvas, const Scene& scene) {
  float x = 22;
  for (const HudField& field : scene.hud_left) {
    paint_field(canvas, field, x);
    x += field_width(canvas, field) + field_gap;
  }
  x = pause_box.x + 8;
  for (const HudField& field : std::views::reverse(scene.hud_right)) {
    x -= field_width(canvas, field) + field_gap;
    paint_field(canvas, field, x);
  }
}

void paint_racer(Canvas& canvas, const Racer& racer, Box box) {
  const bool tall = box.height > 40;
  const float y = box.centre().y;
  const float face = box.height - (tall ? 10.0F : 2.0F);
  canvas.fill(box, racer.followed ? theme::button : theme::card, 9);
  canvas.text(std::to_string(racer.place), {box.x + 13, y},
              {tall ? 22.0F : 17.0F, racer.place == 1 ? theme::gold : theme::muted});
  canvas.picture({racer.character->portrait}, {box.x + 24, y - face / 2, face, face});
  const float left = box.x + 29 + face;
  const float name_width = box.right() - left - (tall ? 6.0F : 34.0F);
  canvas.text(racer.name, {left, tall ? y - 10 : y},
              {tall ? 18.0F : 16.0F, theme::cream, Align::left, name_width});
  if (!tall) {
    canvas.text(std::to_string(racer.progress) + "/" + std::to_string(racer.goal), {box.right() - 6, y},
                {15, racer.character->color, Align::right});
    return;
  }
  for (int dot = 0; dot < racer.goal; ++dot) {
    canvas.fill({left + 14 * static_cast<float>(dot), y + 7, 11, 11},
                dot < racer.progress ? racer.character->color : theme::ink, 6);
  }
}

// Four to a line.
void paint_racers(Canvas& canvas, const std::vector<Racer>& racers) {
  const float width = racers_box.width / 4;
  const float height = racers.size() > 4 ? racers_box.height / 2 : racers_box.height;
  const float left =
      racers_box.centre().x - width * static_cast<float>(std::min<std::size_t>(racers.size(), 4)) / 2;
  for (std::size_t index = 0; index < racers.size(); ++index) {
    const std::size_t line = index / 4;
    const Box cell{left + width * static_cast<float>(index % 4),
                   racers_box.y + height * static_cast<float>(line), width, height};
    paint_racer(canvas, racers[index], cell.inset(racers.size() > 4 ? 1.5F : 3));
  }
}

void paint_net_graph(Canvas& canvas, const NetGraph& graph) {
  constexpr Box panel{12, hud_height + 40, 264, 226};
  canvas.fill(panel, theme::faded(theme::ink, 0.9F), 12);
  const auto top = static_cast<float>(std::max(100, std::ranges::max(graph.round_trips_ms)));
  for (float x = panel.x + 12; const int sample : graph.round_trips_ms) {
    const float height = std::max(2.0F, 52 * static_cast<float>(sample) / top);
    canvas.fill({x, panel.y + 64 - height, 3, height}, sample < 150 ? theme::green : theme::gold);
    x += 4;
  }
  for (float y = panel.y + 86; const auto& [label, value] : graph.figures) {
    canvas.text(std::string(label), {panel.x + 12, y}, {18, theme::muted, Align::left});
    canvas.text(value, {panel.right() - 12, y}, {18, theme::cream, Align::right});
    y += 24;
  }
}

void paint_score(Canvas& canvas, const View& view) {
  if (view.best) canvas.text("BEST " + spaced(*view.best), {canvas_width / 2, 15}, {16, theme::gold});
  canvas.text(spaced(view.scene.score), {canvas_width / 2, view.best ? 42.0F : 32.0F}, {34});
}

void paint_watchers(Canvas& canvas, std::size_t watchers) {
  const std::string text = std::to_string(watchers) + " watching";
  const float width = canvas.width_of(text, 17) + 50;
  const Box box{12, hud_height + 6, width, 28};
  canvas.fill(box, theme::faded(theme::ink, 0.85F), 14);
  canvas.picture({"ui/eye"}, {box.x + 9, box.y + 2, 24, 24});
  canvas.text(text, {box.x + 38, box.centre().y}, {17, theme::cream, Align::left});
}

}  // namespace

void paint_hud(Canvas& canvas, const View& view, Targets& targets) {
  canvas.fill({0, 0, canvas_width, hud_height}, theme::ink);
  paint_fields(canvas, view.scene);
  view.racers.empty() ? paint_score(canvas, view) : paint_racers(canvas, view.racers);
  canvas.fill(pause_box, theme::tile, 12);
  canvas.picture({"ui/pause"}, pause_box.inset(8));
  targets.push_back({.box = pause_box.inset(-8), .key = Key::pause});
  if (!view.guide.empty() && !view.page)
    paint_pill(canvas, view.guide, {canvas_width / 2, canvas_height - 22}, 19, theme::cream);
  if (view.watchers > 0) paint_watchers(canvas, view.watchers);
  if (view.net_graph) paint_net_graph(canvas, *view.net_graph);
  if (!view.notice.empty() && !view.page)
    paint_pill(canvas, view.notice, {canvas_width / 2, hud_height + 22}, 20, theme::cream);
}

}  // namespace hopline::client
