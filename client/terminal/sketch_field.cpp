// Draws the game itself: its sprites, the players' tags and the points that float up.
#include <algorithm>
#include <cmath>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/look.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client::terminal {
namespace {

// A character cannot fade, so a sprite that is fainter than this is left out.
constexpr float least_opacity = 0.3F;

constexpr int tag_columns = 8;
// A rival this near the followed frog has no tag, which could hide it or the row that it hops into.
constexpr Point tagless_distance{130, 100};

int nearest(float value) { return static_cast<int>(std::lround(value)); }

// A look is centred on its sprite, unless it has a foot to stand on.
Area area_of(const Sketch& sketch, const Sprite& sprite, const Look& look) {
  const Point centre = sketch.on_grid(sprite.at);
  Area area{nearest(centre.x - static_cast<float>(look.width()) / 2),
            nearest(centre.y - static_cast<float>(look.height()) / 2), look.width(), look.height()};

  if (look.foot > 0) {
    const float foot_y = sprite.at.y + look.foot * static_cast<float>(sprite.zoom) / 100;
    area.y = nearest(sketch.on_grid({sprite.at.x, foot_y}).y) - look.height();
  }
  return area;
}

void draw_sprites(Sketch& sketch, const View& view) {
  const bool is_in_play = view.handling != nullptr && !view.page;

  for (const Sprite* sprite : back_to_front(view.scene)) {
    const bool is_too_faint = sprite->opacity < least_opacity && sprite->layer != Layer::decals;
    if (is_too_faint) continue;

    const Look& look = sketch.looks.of(sprite->kind, sprite->pose);
    const Area area = area_of(sketch, *sprite, look);
    if (sprite->button && is_in_play)
      sketch.hotspots.push_back({.area = area, .key = key_of(*sprite->button)});

    const int wrap_columns = nearest(sprite->wrap * sketch.viewport.scale() / column_width);
    const int repeats = wrap_columns > 0 ? 1 : 0;
    const bool stands_out = sprite->layer == Layer::player;
    for (int repeat = -repeats; repeat <= repeats; ++repeat)
      look.stamp(sketch.grid, area.x + repeat * wrap_columns, area.y, sprite->mirrored, stands_out);
  }
}

bool is_near_player(const Scene& scene, Point at) {
  const auto player = std::ranges::find(scene.sprites, Layer::player, &Sprite::layer);
  if (player == scene.sprites.end()) return false;

  return std::abs(player->at.x - at.x) < tagless_distance.x &&
         std::abs(player->at.y - at.y) < tagless_distance.y;
}

bool overlaps_a_tag(Area tag, const std::vector<Area>& tags) {
  return std::ranges::any_of(
      tags, [&](Area other) { return other.y == tag.y && std::abs(other.x - tag.x) < tag_columns; });
}

void draw_tags(Sketch& sketch, const View& view) {
  std::vector<Area> tags;

  for (const Sprite& sprite : view.scene.sprites) {
    if (!sprite.tagged) continue;

    const auto racer = std::ranges::find(view.racers, sprite.seat, &Racer::seat);
    if (racer == view.racers.end()) continue;

    const Area frog = area_of(sketch, sprite, sketch.looks.of(sprite.kind, sprite.pose));
    if (racer->followed) sketch.looks.of("ui/marker").stamp(sketch.grid, frog.x + 1, frog.y - 1);

    const Area tag{frog.x + (frog.width - tag_columns) / 2, frog.y - 1, tag_columns};
    if (is_near_player(view.scene, sprite.at)) continue;
    if (overlaps_a_tag(tag, tags)) continue;

    tags.push_back(tag);
    sketch.grid.write_centred(tag, racer->name, {shade_of(sketch.looks, *racer), shades::ink});
  }
}

}  // namespace

void sketch_field(Sketch& sketch, const View& view) {
  draw_sprites(sketch, view);
  draw_tags(sketch, view);

  for (const Floater& floater : view.floaters) {
    const Point at = sketch.on_grid(floater.at);
    sketch.grid.write(nearest(at.x) - 2, nearest(at.y), floater.text, {shades::gold, shades::ink});
  }
}

}  // namespace hopline::client::terminal
