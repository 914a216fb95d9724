#include "client/ui/bubbles.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "client/ui/name_floater.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "client/ui/crowd.hpp"

namespace hopline::client {
namespace {

constexpr int bubble_zoom = 75;
// From a frog's middle. It keeps to one side, so as not to hide the way ahead.
constexpr Point bubble_offset{46, -58};
constexpr float bubble_reach = 40;

// From the top left of what is in sight.
constexpr Point first_slot{70, 150};
constexpr float slot_pitch = 124;

constexpr float swell_seconds = 0.12F;
constexpr float bubble_fade_seconds = 0.3F;

// What every screen shows of it.
Box surely_in_sight(const Scene& scene) {
  if (scene.shot) return scene.shot->wanted;

  Box box = scene.field;
  box.width = std::min(scene.least_width, box.width);
  box.x = std::clamp(scene.focus.x - box.width / 2, scene.field.x, scene.field.right() - box.width);
  return box;
}

std::optional<Point> place_by_frog(const Scene& scene, const Participant& player,
                                   std::span<const Participant> seats) {
  const auto seat =
      static_cast<SeatId>(std::ranges::find(seats, player.name, &Participant::name) - seats.begin());
  const Sprite* frog = body_of(scene, seat);

  const Box field = scene.shot ? scene.shot->wanted : scene.field;
  if (!frog || !field.contains(frog->at)) return std::nullopt;

  const float size = std::max(1.0F, static_cast<float>(frog->zoom) / 100);
  const Box room = field.inset(bubble_reach);
  return Point{std::min(frog->at.x + size * bubble_offset.x, room.right()),
               std::max(frog->at.y + size * bubble_offset.y, room.y)};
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
    const std::optional<Point> by_frog =
        bubble.player ? place_by_frog(view.scene, *bubble.player, seats) : std::nullopt;
    if (!by_frog && !sight.contains(slot)) continue;

    view.scene.sprites.push_back(sprite_of(bubble, by_frog.value_or(slot), view.emphasis));
    if (by_frog) continue;

    sign(view, bubble, slot);
    slot.x += slot_pitch;
  }
}

}  // namespace hopline::client
