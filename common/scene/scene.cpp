#include "common/scene/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline {

Point opposite_half(Point subject) {
  const Point middle = wide_field.centre();
  const float quarter = wide_field.height / 4;
  return {middle.x, subject.y < middle.y ? middle.y + quarter : middle.y - quarter};
}

Color Sky::color_at(float y) const {
  return mixed(top, horizon, std::clamp((y - hud_height) / (horizon_y - hud_height), 0.0F, 1.0F));
}

void Scene::climb_to(double height) {
  const auto drop = static_cast<float>(height - climb);
  climb = height;

  for (Sprite& sprite : sprites) sprite.at.y += drop;
  for (Cue& cue : cues) cue.at.y += drop;
}

std::array<Box, 2> Scene::margins() const {
  return {
      {{field.x, field.y, margin, field.height}, {field.right() - margin, field.y, margin, field.height}}};
}

Point Scene::countdown_place() const {
  if (shot) return shot->wanted.centre();

  constexpr float clearance = 110;
  return std::abs(focus.y - field.centre().y) < clearance ? opposite_half(focus) : field.centre();
}

void Scene::add_backdrop(std::string_view kind, int pose) {
  sprites.push_back({.kind = kind, .pose = pose, .at = wide_field.centre(), .layer = Layer::ground});
}

void Scene::add_scenery(Sprite sprite, double scroll) {
  const double x = sprite.at.x - camera * scroll;
  const double whole_laps = std::floor(x / canvas_width);

  sprite.at.x = static_cast<float>(x - canvas_width * whole_laps);
  sprite.layer = Layer::decals;
  sprite.wrap = canvas_width;
  sprites.push_back(sprite);
}

std::vector<const Sprite*> back_to_front(const Scene& scene) {
  std::vector<const Sprite*> order;
  order.reserve(scene.sprites.size());
  for (const Sprite& sprite : scene.sprites) order.push_back(&sprite);

  // Within a layer, the sprites' addresses keep their order.
  std::ranges::sort(order, {}, [](const Sprite* sprite) { return std::pair(sprite->layer, sprite); });
  return order;
}

std::string stopwatch(Tick ticks) {
  const int tenths = ticks * 10 / ticks_per_second;
  const int seconds = tenths / 10;
  return fmt::format("{}:{:02}.{}", seconds / 60, seconds % 60, tenths % 10);
}

}  // namespace hopline
