// Times as a race's results give them.
#pragma once

#include <fmt/format.h>

#include <cstdint>

#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// To the nearest. A tick is longer than a hundredth, so times that differ never look the same.
constexpr std::int64_t hundredths_in(Tick ticks) {
  return (std::int64_t{ticks} * 100 + ticks_per_second / 2) / ticks_per_second;
}

// Such as 9.35 or 1:02.50.
inline Text race_time(std::int64_t hundredths) {
  const std::int64_t seconds = hundredths / 100;
  if (seconds < 60) return Text::verbatim(fmt::format("{}.{:02}", seconds, hundredths % 100));
  return Text::verbatim(fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths % 100));
}

}  // namespace hopline::client
