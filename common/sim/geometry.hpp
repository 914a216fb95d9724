// Places and speeds for rules, in whole numbers.
#pragma once

#include "common/scene/scene.hpp"

namespace hopline {

// Rules count in sixteenths of a pixel.
inline constexpr int pixel = 16;

constexpr float in_pixels(int length) { return static_cast<float>(length) / pixel; }

struct Xy {
  int x = 0;
  int y = 0;

  constexpr Xy operator+(Xy other) const { return {x + other.x, y + other.y}; }
  bool operator==(const Xy&) const = default;
};

inline constexpr Xy canvas_size{canvas_pixels_across, canvas_pixels_down};
inline constexpr Xy canvas_extent{canvas_size.x * pixel, canvas_size.y* pixel};

constexpr Point in_pixels(Xy at) { return {in_pixels(at.x), in_pixels(at.y)}; }

constexpr bool are_within(Xy one, Xy other, int reach) {
  const std::int64_t across = one.x - other.x;
  const std::int64_t down = one.y - other.y;
  return across * across + down * down <= std::int64_t{reach} * reach;
}

// `value`, moved towards `target` by at most `step`.
constexpr int eased(int value, int target, int step) {
  return value + std::clamp(target - value, -step, step);
}

constexpr void count_down(Tick& ticks) { ticks = std::max(0, ticks - 1); }

}  // namespace hopline
