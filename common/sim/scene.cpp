#include "common/sim/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hopline {

std::vector<const Sprite*> back_to_front(const Scene& scene) {
  std::vector<const Sprite*> order;
  order.reserve(scene.sprites.size());
  for (const Sprite& sprite : scene.sprites) order.push_back(&sprite);
  std::ranges::sort(order, {}, [](const Sprite* sprite) { return std::pair(sprite->layer, sprite); });
  return order;
}

std::string spaced(int number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{} {:03}", spaced(number / 1000), number % 1000);
}

std::string stopwatch(Tick ticks) {
  const int tenths = ticks * 10 / ticks_per_second;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace hopline
