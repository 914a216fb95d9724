// Draws the game, its HUD and what floats over it.
#include <fmt/format.h>

#include <cmath>

#include "client/terminal/sketch.hpp"

namespace hopline::client::terminal {
namespace {

constexpr int hud_rows = 2;
constexpr int banner_row = 12;
constexpr int longest_tag = 8;
constexpr float least_opacity = 0.3F;
constexpr Area pause_area{grid_columns - 4, 0, 4, hud_rows};

int nearest(float value) { return static_cast<int>(std::lround(value)); }

Area place_of(const Sprite& sprite, const Look& look) {
  const int top =
      look.foot > 0
          ? nearest((sprite.at.y + look.foot * static_cast<float>(sprite.zoom) / 100) / row_height) -
                look.height()
          : nearest(sprite.at.y / row_height - static_cast<float>(look.height()) / 2);
  return {nearest(sprite.at.x / column_width - static_cast<float>(look.width()) / 2), top, look.width(),
          look.height()};
}

void draw_sprites(Sketch& sketch, const View& view) {
  for (const Sprite* sprite : back_to_front(view.scene)) {
    const Look& look = sketch.looks.of(sprite->kind, sprite->pose);
    if (sprite->opacity < least_opacity && sprite->layer != Layer::decals) continue;
    const Area place = place_of(*sprite, look);
    if (sprite->button && view.handling && !view.page)
      sketch.hotspots.push_back({.area = place, .key = key_of(*sprite->button)});
    const int wrap = nearest(sprite->wrap / column_width);
    for (int repeat = wrap > 0 ? -1 : 0; repeat <= (wrap > 0 ? 1 : 0); ++repeat) {
      look.stamp(sketch.grid, place.x + repeat * wrap, place.y, sprite->mirrored,
                 sprite->layer == Layer::player);
    }
  }
}

Shade shade_of(const Sketch& sketch, const Racer& racer) {
  return sketch.looks.of(racer.character->portrait).rows[0][0].pen.ink;
}

// No tag may hide another, the followed frog, or the row that it hops into.
void draw_tags(Sketch& sketch, const View& view) {
  const auto own = std::ranges::find(view.scene.sprites, Layer::player, &Sprite::layer);
  std::vector<Area> tags;
  for (const Sprite& sprite : view.scene.sprites) {
    const auto racer = std::ranges::find(view.racers, sprite.seat, &Racer::seat);
    if (!sprite.tagged || racer == view.racers.end()) continue;
    const Area place = place_of(sprite, sketch.looks.of(sprite.kind, sprite.pose));
    const bool is_near = own != view.scene.sprites.end() && std::abs(own->at.x - sprite.at.x) < 130 &&
                         std::abs(own->at.y - sprite.at.y) < 100;
    if (racer->followed) sketch.looks.of("ui/marker").stamp(sketch.grid, place.x + 1, place.y - 1);
    const Area tag{place.x + (place.width - longest_tag) / 2, place.y - 1, longest_tag};
    const auto overlaps = [&](Area other) {
      return other.y == tag.y && std::abs(other.x - tag.x) < longest_tag;
    };
    if (is_near || std::ranges::any_of(tags, overlaps)) continue;
    sketch.grid.write_centred(tags.emplace_back(tag), racer->name, {shade_of(sketch, *racer), shades::ink});
  }
}

int width_of(const Sketch& sketch, const HudField& field) {
  return std::max(sketch.grid.width_of(field.label.str()),
                  2 * std::max(field.count, field.room) + sketch.grid.width_of(field.text.str()));
}

void draw_field(Sketch& sketch, const HudField& field, int x) {
  sketch.grid.write(x, 0, field.label.str(), {shades::muted});
  for (int icon = 0; icon < field.count; ++icon)
    sketch.looks.of(field.icon).stamp(sketch.grid, x + 2 * icon, 1);
  sketch.grid.write(x + 2 * field.count, 1, field.text.str(), {field.urgent ? shades::coral : shades::cream});
}

// Four to a line: the name, and how far that frog has come.
void draw_racers(Sketch& sketch, const std::vector<Racer>& racers, Area area) {
  const int width = area.width / 4;
  for (int index = 0; const Racer& racer : racers) {
    const int x = area.x + index % 4 * width;
    const int y = index++ / 4;
    const Pen pen{shade_of(sketch, racer), racer.followed ? shades::button : shades::ink, racer.followed};
    sketch.grid.fill({x, y, width - 1}, pen);
    const int used = sketch.grid.write(x, y, racer.name, pen, width - 3);
    sketch.grid.write(x + used + 1, y, std::to_string(racer.progress),
                      {shades::cream, pen.paper, racer.followed});
  }
}

void draw_hud(Sketch& sketch, const View& view) {
  int left = 1;
  for (const HudField& field : view.scene.hud_left) {
    draw_field(sketch, field, left);
    left += width_of(sketch, field) + 2;
  }
  int right = pause_area.x;
  for (const HudField& field : view.scene.hud_right) right -= width_of(sketch, field) + 2;
  for (int x = right; const HudField& field : view.scene.hud_right) {
    draw_field(sketch, field, x);
    x += width_of(sketch, field) + 2;
  }
  sketch.looks.of("ui/pause").stamp(sketch.grid, pause_area.x, 0);
  sketch.hotspots.push_back({pause_area});
  draw_racers(sketch, view.racers, {left, 0, right - left});
  if (!view.racers.empty()) return;
  if (view.best)
    sketch.grid.write_centred({0, 0, grid_columns}, "BEST " + spaced(*view.best), {shades::gold});
  sketch.grid.write_centred({0, 1, grid_columns}, spaced(view.scene.score), {});
}

void draw_label(Sketch& sketch, int row, const std::string& text, Pen pen) {
  if (!text.empty()) sketch.grid.write_centred({0, row, grid_columns}, "  " + text + "  ", pen);
}

void draw_words(Sketch& sketch, const View& view) {
  const Scene& scene = view.scene;
  if (scene.countdown > 0) {
    draw_label(sketch, banner_row, fmt::format("Get ready: {}", whole_seconds(scene.countdown)),
               {shades::ink, shades::gold, true});
  } else if (scene.banner) {
    draw_label(sketch, banner_row, scene.banner->title,
               {shades::ink, scene.banner->good ? shades::gold : shades::coral, true});
    draw_label(sketch, banner_row + 1, scene.banner->detail, {shades::cream, shades::ink});
  }
  draw_label(sketch, grid_rows - 1, view.guide, {shades::cream, shades::ink});
  draw_label(sketch, hud_rows, view.notice, {shades::cream, shades::ink});
}

}  // namespace

void sketch_game(Sketch& sketch, const View& view) {
  draw_sprites(sketch, view);
  draw_tags(sketch, view);
  for (const Floater& floater : view.floaters) {
    sketch.grid.write(nearest(floater.at.x / column_width) - 2, nearest(floater.at.y / row_height),
                      floater.text, {shades::gold, shades::ink});
  }
  sketch.grid.fill({0, 0, grid_columns, hud_rows}, {shades::cream, shades::ink});
  if (view.has_hud) draw_hud(sketch, view);
  if (view.watchers > 0)
    sketch.grid.write(0, hud_rows + 1, fmt::format(" {:>3} watching ", view.watchers),
                      {shades::cream, shades::ink});
  for (int row = hud_rows + 2; const auto& [label, value] : view.net_graph.value_or(NetGraph{}).figures) {
    sketch.grid.write(0, row++, fmt::format(" {:<14}{:>8} ", label.str(), value.str()),
                      {shades::cream, shades::ink});
  }
  if (!view.page || view.page->style == Page::Style::bar) draw_words(sketch, view);
}

Sketch::Sketch(const View& view, const Looks& sprite_looks, bool unicode)
    : looks(sprite_looks), grid(unicode) {
  sketch_game(*this, view);
  if (view.page) sketch_page(*this, view);
  if (view.toast.empty()) return;
  const std::vector<std::string> lines = grid.wrap(view.toast, grid_columns - 4);
  for (int row = grid_rows - static_cast<int>(lines.size()); const std::string& line : lines)
    draw_label(*this, row++, line, {shades::gold, shades::ink, true});
}

}  // namespace hopline::client::terminal
