#include "client/ui/bodies.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr Point marker_extent{32, 18};
constexpr float marker_distance = 48;

// A seat's first such sprite is its frog.
bool could_be_body(const Sprite& sprite) {
  return sprite.seat && (sprite.layer == Layer::player || sprite.layer == Layer::rivals);
}

Sprite marker_on(const Sprite& body, Box field) {
  const float distance = std::max(marker_distance, body.figure.y / 2 + marker_extent.y);
  const bool is_below = body.at.y - distance < field.y;
  return {.kind = "ui/marker",
          .pose = is_below ? 1 : 0,
          .at = {body.at.x, body.at.y + (is_below ? distance : -distance)}};
}

}  // namespace

std::vector<const Sprite*> bodies_in(const FieldView& view) {
  std::vector<const Sprite*> bodies(view.racers.size());
  for (const Sprite& sprite : view.scene.sprites) {
    const bool is_racers = could_be_body(sprite) && *sprite.seat < bodies.size();
    if (is_racers && !bodies[*sprite.seat]) bodies[*sprite.seat] = &sprite;
  }

  std::erase(bodies, nullptr);
  return bodies;
}

const Sprite* body_of(const Scene& scene, SeatId seat) {
  const auto found = std::ranges::find_if(
      scene.sprites, [seat](const Sprite& sprite) { return sprite.seat == seat && could_be_body(sprite); });
  return found == scene.sprites.end() ? nullptr : &*found;
}

std::optional<Sprite> marker_of(const FieldView& view) {
  const auto followed = std::ranges::find(view.racers, true, &Racer::followed);
  if (followed == view.racers.end()) return std::nullopt;

  const Sprite* body = body_of(view.scene, followed->seat);
  if (!body || !body->tagged) return std::nullopt;

  Sprite marker = marker_on(*body, view.scene.field);
  marker.zoom = view.emphasis;
  return marker;
}

Box marker_box(const Sprite& body, Box field) {
  return box_around(marker_on(body, field).at, marker_extent.x, marker_extent.y);
}

}  // namespace hopline::client
