#include "client/ui/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

// A fitted field that covers this share of the area's height is large enough. On a 5:4 screen it just does.
constexpr float least_fitted_share = 0.7F;

// In this time the view closes half of its distance to the focus: about one hop.
constexpr float follow_half_life_seconds = 0.12F;

// Of the height that a screen has beyond what is wanted, this much shows more of what lies ahead.
constexpr float spare_share_ahead = 0.6F;

// A window that is being dragged shut can have no size at all.
constexpr float smallest_scale = 0.01F;

float scale_for(Box area, const Scene& scene) {
  if (scene.shot)
    return std::min(area.width / scene.shot->wanted.width, area.height / scene.shot->wanted.height);

  const float filling_height = area.height / scene.field.height;
  const float fitted = std::min(area.width / scene.field.width, filling_height);
  if (fitted >= least_fitted_share * filling_height) return fitted;

  const float least_width = std::min(scene.least_width, scene.field.width);
  return std::min(area.width / least_width, filling_height);
}

// `box`, moved as little as brings it inside `bounds`.
Box kept_inside(Box box, Box bounds) {
  box.x = std::max(bounds.x, std::min(box.x, bounds.right() - box.width));
  box.y = std::max(bounds.y, std::min(box.y, bounds.bottom() - box.height));
  return box;
}

// `box`, moved as little as brings all of `part` inside it.
Box kept_over(Box box, Box part) {
  box.x = std::min(part.x, std::max(box.x, part.right() - box.width));
  box.y = std::min(part.y, std::max(box.y, part.bottom() - box.height));
  return box;
}

Point centre_at_rest(const Scene& scene, float height) {
  if (!scene.shot) return scene.focus;

  const Box wanted = scene.shot->wanted;
  return {wanted.centre().x, wanted.centre().y - (spare_share_ahead - 0.5F) * (height - wanted.height)};
}

}  // namespace

Box Projection::to_screen(Box box) const {
  const Point corner = to_screen(Point{box.x, box.y});
  return {corner.x, corner.y, box.width * scale, box.height * scale};
}

Box Projection::from_screen(Box box) const {
  const Point corner = from_screen(Point{box.x, box.y});
  return {corner.x, corner.y, box.width / scale, box.height / scale};
}

Viewport::Viewport(Box area, const Scene& scene, float least_scale)
    : area_(area),
      scale_(std::max({scale_for(area, scene), least_scale, smallest_scale})),
      climb_(scene.climb) {
  const float width = std::min(area.width / scale_, scene.field.width);
  const float height = std::min(area.height / scale_, scene.field.height);
  visible_ = kept_inside(box_around(centre_at_rest(scene, height), width, height), scene.field);
}

void Viewport::follow(Box area, const Scene& scene, float seconds, float least_scale) {
  const Viewport before = *this;
  *this = Viewport(area, scene, least_scale);
  if (visible_.width != before.visible_.width) return;

  // What is left of the distance depends on the time alone, so any frame rate gives the same glide.
  const float left = std::exp2(-std::max(seconds, 0.0F) / follow_half_life_seconds);
  visible_.x = std::lerp(visible_.x, before.visible_.x, left);
  visible_.y = std::lerp(visible_.y, before.visible_.y + static_cast<float>(climb_ - before.climb_), left);

  if (scene.shot) visible_ = kept_over(visible_, scene.shot->needed);
  visible_ = kept_inside(visible_, scene.field);
}

std::optional<Sprite> Viewport::corner_button_of(const Scene& scene) const {
  constexpr Point inset{96, 150};

  std::optional<Sprite> button = scene.corner_button;
  if (button) button->at = {visible_.right() - inset.x, visible_.bottom() - inset.y};
  return button;
}

Projection Viewport::projection() const {
  const Point on_screen = area_.centre();
  const Point on_field = visible_.centre();
  return {scale_, {on_screen.x - on_field.x * scale_, on_screen.y - on_field.y * scale_}};
}

}  // namespace hopline::client
