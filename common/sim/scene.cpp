#include "common/sim/scene.hpp"

#include <fmt/format.h>

namespace hopline {

std::string spaced(int number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{} {:03}", spaced(number / 1000), number % 1000);
}

std::string stopwatch(Tick ticks) {
  const int tenths = ticks * 10 / ticks_per_second;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace hopline
