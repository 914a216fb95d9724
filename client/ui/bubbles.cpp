#include "client/ui/bubbles.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "client/ui/bodies.hpp"
#include "client/ui/name_floater.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr int bubble_zoom = 75;
// From a frog's middle. It keeps to one side, so as not to hide the way ahead.
constexpr Point bubble_offset{46, -58};
constexpr float bubble_reach = 40;
constexpr float marker_room = 36;

// From the top left of what is in sight.
constexpr Point first_slot{70, 150};
constexpr float slot_pitch = 124;

constexpr float swell_seconds = 0.12F;
constexpr float bubble_fade_seconds = 0.3F;

Box field_of(const Scene& scene) { return scene.shot ? scene.shot->wanted : scene.field; }

// What every screen shows of it.
Box surely_in_sight(const Scene& scene) {
  if (scene.shot) return scene.shot->wanted;

  Box box = scene.field;
  box.width = std::min(scene.least_width, box.width);
  box.x = std::clamp(scene.focus.x - box.width / 2, scene.field.x, scene.field.right() - box.width);
  return box;
}

// Null if that player is not in sight.
const Sprite* frog_of(const Participant& player, const Scene& scene, std::span<const Participant> seats) {
  const auto seat = std::ranges::find(seats, player.name, &Participant::name) - seats.begin();
  const Sprite* frog = body_of(scene, static_cast<SeatId>(seat));
  return frog != nullptr && field_of(scene).contains(frog->at) ? frog : nullptr;
}

// A figure goes to the right, so straight above it nothing is in its way.
Point offset_from(const Sprite& frog, float size) {
  if (frog.is_figure()) return {0, -frog.figure.y / 2 - marker_room - bubble_reach * size};

  const float scale = std::max(size, static_cast<float>(frog.zoom) / 100);
  return {bubble_offset.x * scale, bubble_offset.y * scale};
}

Point place_by(const Sprite& frog, const Scene& scene, int emphasis) {
  const float size = static_cast<float>(emphasis) / 100;
  const Point offset = offset_from(frog, size);
  const Box room = field_of(scene).inset(bubble_reach * size);
  return {std::clamp(frog.at.x + offset.x, room.x, room.right()), std::max(frog.at.y + offset.y, room.y)};
}

Sprite sprite_of(const Bubble& bubble, Point at, int emphasis) {
  const float size = std::clamp(seconds_in(bubble.age) / swell_seconds, 0.3F, 1.0F);
  return {.kind = picture_of(bubble.emote).kind,
          .pose = picture_of(bubble.emote).pose,
          .at = at,
          .layer = Layer::overhead,
          .stretch = {size, size},
          .opacity = std::clamp(seconds_in(bubble_time - bubble.age) / bubble_fade_seconds, 0.0F, 1.0F),
          .zoom = bubble_zoom * emphasis / 100};
}

// Says whose it is.
void sign(FieldView& view, const Bubble& bubble, Point at) {
  const Point below{at.x, at.y + 50};
  if (bubble.player) {
    view.floaters.push_back(name_floater(*bubble.player, below, 19));
  } else {
    view.scene.sprites.push_back(
        {.kind = "ui/eye", .at = below, .layer = Layer::overhead, .zoom = small_zoom});
  }
}

}  // namespace

void add_bubbles(FieldView& view, std::span<const Bubble> bubbles, std::span<const Participant> seats) {
  const Box sight = surely_in_sight(view.scene);
  Point slot{sight.x + first_slot.x, sight.y + first_slot.y};

  for (const Bubble& bubble : bubbles) {
    const Sprite* frog = bubble.player ? frog_of(*bubble.player, view.scene, seats) : nullptr;

    if (frog) {
      // A rival's must not fill someone else's pane.
      const int emphasis = frog->layer == Layer::player ? view.emphasis : 100;
      view.scene.sprites.push_back(sprite_of(bubble, place_by(*frog, view.scene, emphasis), emphasis));
    } else if (sight.contains(slot)) {
      view.scene.sprites.push_back(sprite_of(bubble, slot, view.emphasis));
      sign(view, bubble, slot);
      slot.x += slot_pitch;
    }
  }
}

}  // namespace hopline::client
