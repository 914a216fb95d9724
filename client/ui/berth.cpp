#include "client/ui/berth.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>

#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

// Whatever only passes through is not made way for, and a gap that soon closes is not moved into.
constexpr float eviction_seconds = 0.18F;
constexpr float promotion_seconds = 0.3F;

constexpr float glide_half_life_seconds = 0.045F;
// In pixels a second: about the speed of a hop.
constexpr float fastest_glide = 600;

}  // namespace

void Berth::update(std::span<const Place> places, const Test& tenable, const Test& vacant, float seconds) {
  const auto found = std::ranges::find_if(places, vacant);
  std::optional<std::size_t> best;
  if (found != places.end()) best = static_cast<std::size_t>(found - places.begin());

  const bool has_place = index_ && *index_ < places.size();
  const bool moves = !has_place || is_due_to_move(best, tenable(places[*index_]), seconds);
  if (moves) {
    index_ = best;
    restless_seconds_ = 0;
  }

  // Something that was nowhere appears in its place.
  if (!goal_ && index_) shown_ = places[*index_];
  goal_ = index_ ? std::optional(places[*index_]) : std::nullopt;
  glide(seconds);
}

bool Berth::is_due_to_move(std::optional<std::size_t> best, bool can_stay, float seconds) {
  const bool has_better = best && best < index_;
  restless_seconds_ = !can_stay || has_better ? restless_seconds_ + seconds : 0;

  return restless_seconds_ >= (can_stay ? promotion_seconds : eviction_seconds);
}

void Berth::glide(float seconds) {
  if (!goal_) return;

  const float distance = std::hypot(goal_->offset.x - shown_.offset.x, goal_->offset.y - shown_.offset.y);
  const float eased = 1 - std::exp2(-seconds / glide_half_life_seconds);
  const float share = std::min(eased, fastest_glide * seconds / std::max(distance, 1.0F));

  shown_ = {{std::lerp(shown_.offset.x, goal_->offset.x, share),
             std::lerp(shown_.offset.y, goal_->offset.y, share)},
            std::lerp(shown_.size, goal_->size, share)};
}

}  // namespace hopline::client
