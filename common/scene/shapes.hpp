// Places, boxes and colours, for whatever is drawn. y runs down.
#pragma once

#include <cmath>
#include <cstdint>

namespace hopline {

struct Point {
  float x = 0;
  float y = 0;

  bool operator==(const Point&) const = default;
};

struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Box inset(float by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  constexpr bool contains(Box box) const {
    return box.x >= x && box.right() <= right() && box.y >= y && box.bottom() <= bottom();
  }
  constexpr bool overlaps(Box box) const {
    return box.x < right() && box.right() > x && box.y < bottom() && box.bottom() > y;
  }
};

constexpr Box box_around(Point centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
};

// `share` of the way from one colour to another.
inline Color mixed(Color from, Color to, float share) {
  const auto mix = [share](float one, float other) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(one, other, share)));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
          mix(from.alpha, to.alpha)};
}

}  // namespace hopline
