// Places and speeds for rules, in whole numbers.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/sim/units.hpp"

namespace hopline {

// Rules count in sixteenths of a pixel.
inline constexpr int pixel = 16;

struct Xy {
  int x = 0;
  int y = 0;

  constexpr Xy operator+(Xy other) const { return {x + other.x, y + other.y}; }
  constexpr Xy operator*(int factor) const { return {x * factor, y * factor}; }
  constexpr Xy operator/(int divisor) const { return {x / divisor, y / divisor}; }
  bool operator==(const Xy&) const = default;
};

inline constexpr Xy canvas_size{1280, 768};               // in pixels
inline constexpr Xy canvas_extent = canvas_size * pixel;  // in the rules' units

constexpr bool are_within(Xy one, Xy other, int reach) {
  const std::int64_t across = one.x - other.x;
  const std::int64_t down = one.y - other.y;
  return across * across + down * down <= std::int64_t{reach} * reach;
}

// `value`, moved towards `target` by at most `step`.
constexpr int eased(int value, int target, int step) {
  return value + std::clamp(target - value, -step, step);
}

// One tick off a timer, which stops at 0.
constexpr void count_down(Tick& ticks) { ticks = std::max(0, ticks - 1); }

}  // namespace hopline
