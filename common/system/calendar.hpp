// The date, which only daily courses and records need. Everything else runs on monotonic time.
#pragma once

#include <chrono>
#include <cstdint>

namespace hopline {

// As the number YYYYMMDD, which is also the seed of that day's course.
inline std::uint64_t utc_day(std::chrono::system_clock::time_point when = std::chrono::system_clock::now()) {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(when));
  const auto year = static_cast<unsigned>(static_cast<int>(date.year()));
  const auto month = static_cast<unsigned>(date.month());
  const auto day = static_cast<unsigned>(date.day());
  return year * 10000 + month * 100 + day;
}

}  // namespace hopline
