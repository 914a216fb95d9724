// Paints the game itself, in the field's units: its sprites, the players' tags and the points that float up.
#include <algorithm>
#include <cmath>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_pill.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

constexpr float tag_lift = 46;
// A tag stays this far inside the top of the field.
constexpr float tag_margin = 10;
constexpr float tag_size = 15;

// A finger that just misses a button on the field still presses it.
constexpr float button_reach = 12;

void paint_sprites(Canvas& canvas, const Scene& scene) {
  const std::vector<const Sprite*> order = back_to_front(scene);

  for (const Sprite* sprite : order) {
    if (sprite->layer < Layer::rivals) canvas.sprite(*sprite);
  }

  if (scene.veil.alpha > 0) canvas.fill(scene.field, scene.veil);

  for (const Sprite* sprite : order) {
    if (sprite->layer >= Layer::rivals) canvas.sprite(*sprite);
  }
}

struct NameTag {
  const Racer* racer = nullptr;
  Point at;

  bool overlaps(const NameTag& other) const {
    return std::abs(other.at.x - at.x) < 60 && std::abs(other.at.y - at.y) < 22;
  }
};

// The followed frog's is first.
std::vector<NameTag> name_tags(const View& view) {
  std::vector<NameTag> tags;
  for (const Sprite& sprite : view.scene.sprites) {
    if (!sprite.tagged) continue;

    const auto racer = std::ranges::find(view.racers, sprite.seat, &Racer::seat);
    if (racer == view.racers.end()) continue;

    const float y = std::max(sprite.at.y - tag_lift, view.scene.field.y + tag_margin);
    tags.insert(racer->followed ? tags.begin() : tags.end(), {&*racer, {sprite.at.x, y}});
  }
  return tags;
}

// Of frogs that share a cell, only the first has its tag. The followed frog has a marker for one.
void paint_tags(Canvas& canvas, const View& view) {
  const float marker_bob = 3 * std::sin(view.seconds * 6);
  std::vector<NameTag> painted;

  for (const NameTag& tag : name_tags(view)) {
    if (std::ranges::any_of(painted, [&](const NameTag& other) { return tag.overlaps(other); })) continue;
    painted.push_back(tag);

    if (tag.racer->followed) {
      canvas.sprite({.kind = "ui/marker", .at = {tag.at.x, tag.at.y + marker_bob}});
    } else {
      paint_pill(canvas, tag.racer->name, tag.at, {tag_size, tag.racer->character->color});
    }
  }
}

void paint_floaters(Canvas& canvas, const std::vector<Floater>& floaters) {
  for (const Floater& floater : floaters) {
    const Color color = theme::faded(theme::gold, floater.opacity);
    canvas.text(floater.text, floater.at, {.size = 32, .color = color, .outline = 3});
  }
}

void add_button_targets(Canvas& canvas, const Scene& scene, Targets& targets) {
  for (const Sprite& sprite : scene.sprites) {
    if (!sprite.button) continue;

    const Box box = canvas.layout().from_field(canvas.box_of(sprite).inset(-button_reach));
    targets.push_back({.box = box, .key = key_of(*sprite.button)});
  }
}

}  // namespace

void paint_field(Canvas& canvas, const View& view, Targets& targets) {
  canvas.use_field_units(view.shake);
  paint_sprites(canvas, view.scene);
  paint_tags(canvas, view);

  // Points hold still while the field shakes.
  canvas.use_field_units();
  paint_floaters(canvas, view.floaters);
  canvas.use_layout_units();

  const bool is_in_play = view.handling != nullptr && !view.page;
  if (is_in_play) add_button_targets(canvas, view.scene, targets);
}

}  // namespace hopline::client
