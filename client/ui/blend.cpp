#include "client/ui/blend.hpp"

#include <algorithm>
#include <cmath>
#include "common/games/looks.hpp"

namespace hopline::client {
namespace {

// Whatever moves faster than this has been put somewhere else, and must not glide there.
constexpr float fastest_pixels_a_tick = 24;
constexpr float rival_opacity = 0.72F;
constexpr float shift_easing_seconds = 0.045F;
constexpr std::size_t cues_remembered = 256;

// A sprite is nearly always at the same index in both scenes.
const Sprite* find_sprite(const Scene& scene, SpriteId id, std::size_t likely = 0) {
  if (id == 0) return nullptr;
  if (likely < scene.sprites.size() && scene.sprites[likely].id == id) return &scene.sprites[likely];
  const auto found = std::ranges::find(scene.sprites, id, &Sprite::id);
  return found == scene.sprites.end() ? nullptr : &*found;
}

// The short way round, for a sprite that wraps.
float run_between(const Sprite& from, const Sprite& to) {
  return to.wrap > 0 ? std::remainder(to.at.x - from.at.x, to.wrap) : to.at.x - from.at.x;
}

void pull_back(Sprite& sprite, const Sprite& before, Tick ticks, float fraction) {
  const Point travel{run_between(before, sprite), sprite.at.y - before.at.y};
  if (std::hypot(travel.x, travel.y) > fastest_pixels_a_tick * static_cast<float>(ticks)) return;
  sprite.at = {before.at.x + travel.x * fraction, before.at.y + travel.y * fraction};
  sprite.stretch = {std::lerp(before.stretch.x, sprite.stretch.x, fraction),
                    std::lerp(before.stretch.y, sprite.stretch.y, fraction)};
  sprite.opacity = std::lerp(before.opacity, sprite.opacity, fraction);
}

}  // namespace

// Poses come from the later state, so that a hop shows at once; events from the earlier, which is certain.
Scene draw_between(const Simulation& from, const Simulation& to, Tick ticks, float fraction,
                   const Viewer& viewer) {
  Scene scene;
  Scene later;
  draw(from, viewer, scene);
  draw(to, viewer, later);
  for (std::size_t index = 0; Sprite & sprite : later.sprites) {
    if (const Sprite* before = find_sprite(scene, sprite.id, index++))
      pull_back(sprite, *before, ticks, fraction);
  }
  scene.sprites = std::move(later.sprites);
  if (std::abs(later.camera - scene.camera) > fastest_pixels_a_tick * static_cast<float>(ticks)) return scene;
  const double scrolled = (later.camera - scene.camera) * fraction;
  scene.camera += scrolled;
  for (Cue& cue : scene.cues) cue.at.x -= static_cast<float>(scrolled);
  return scene;
}

void RivalMerger::merge(Scene& predicted, const Scene& committed, SeatId own, Time now) {
  const auto is_rivals = [&](const auto& item) { return item.seat && *item.seat != own; };
  const float easing = 1 - std::exp(-seconds_in(now - std::exchange(merged_at_, now)) / shift_easing_seconds);
  std::erase_if(predicted.sprites, is_rivals);
  std::erase_if(predicted.cues, is_rivals);
  std::ranges::copy_if(committed.cues, std::back_inserter(predicted.cues), is_rivals);
  std::unordered_map<SpriteId, float> shifts;
  for (Sprite sprite : committed.sprites) {
    if (!is_rivals(sprite)) continue;
    const Sprite* then = find_sprite(committed, sprite.rides);
    const Sprite* present = find_sprite(predicted, sprite.rides);
    const float wanted = then && present ? run_between(*then, *present) : 0;
    const auto earlier = shifts_.find(sprite.id);
    sprite.at.x += shifts[sprite.id] =
        earlier == shifts_.end() ? wanted : std::lerp(earlier->second, wanted, easing);
    sprite.opacity *= rival_opacity;
    predicted.sprites.push_back(sprite);
  }
  shifts_ = std::move(shifts);
}

void CueFilter::keep_new(std::vector<Cue>& cues) {
  std::erase_if(cues, [&](const Cue& cue) {
    const std::tuple key(cue.kind, cue.seat, cue.tick, cue.which);
    if (std::ranges::find(played_, key) != played_.end()) return true;
    played_.push_front(key);
    if (played_.size() > cues_remembered) played_.pop_back();
    return false;
  });
}

}  // namespace hopline::client
