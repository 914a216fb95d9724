#include "client/ui/tag_spot.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

constexpr float peace_seconds = 0.25F;
constexpr float fade_seconds = 0.08F;
// A better place must have been vacant for this long.
constexpr float patience_seconds = 0.8F;

}  // namespace

void TagSpot::update(std::span<const Point> offsets, const Test& tenable, const Test& vacant, float seconds) {
  const auto found = std::ranges::find_if(offsets, vacant);
  const std::optional<Point> best = found == offsets.end() ? std::nullopt : std::optional(*found);
  const bool has_better = best && best != offset_;
  restless_seconds_ = has_better ? restless_seconds_ + seconds : 0;

  const bool stays = offset_ && tenable(*offset_) && restless_seconds_ < patience_seconds;
  if (stays) {
    shown_seconds_ = std::min(shown_seconds_ + seconds, fade_seconds);
    return;
  }

  shown_seconds_ -= seconds;
  if (shown_seconds_ <= 0) move_to(best);
}

// A frog that has just appeared has its name at once.
void TagSpot::move_to(std::optional<Point> offset) {
  offset_ = offset;
  shown_seconds_ = is_new_ && offset ? fade_seconds : -peace_seconds;
  restless_seconds_ = 0;
  is_new_ = false;
}

float TagSpot::opacity() const { return std::max(0.0F, shown_seconds_ / fade_seconds); }

}  // namespace hopline::client
