// The units that every part of Hopline counts in.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <ratio>

namespace hopline {

using namespace std::chrono_literals;

// Tick 0 is the first after the countdown. A state "at tick n" has been stepped n times.
using Tick = std::int32_t;
using SeatId = std::size_t;

inline constexpr Tick ticks_per_second = 60;
// A day of play. No match runs longer, which keeps sums of ticks far from overflow.
inline constexpr Tick last_tick = 24 * 60 * 60 * ticks_per_second;

// Whatever a rival does touches a seat no sooner than this, which is further than a client predicts.
inline constexpr Tick notice_ticks = 3 * ticks_per_second;

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::nanoseconds;

// Rounded up, so that `ticks_in(duration_of(n))` is never below n.
constexpr Duration duration_of(Tick ticks) {
  return std::chrono::ceil<Duration>(
      std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>(ticks));
}

constexpr double ticks_in(Duration duration) {
  return std::chrono::duration<double, std::ratio<1, ticks_per_second>>(duration).count();
}

constexpr float seconds_in(Duration duration) { return std::chrono::duration<float>(duration).count(); }

constexpr std::int32_t milliseconds_in(Duration duration) {
  return static_cast<std::int32_t>(std::chrono::duration_cast<std::chrono::milliseconds>(duration).count());
}

// Rounded up, as a countdown shows them.
constexpr int whole_seconds(Tick ticks) { return (ticks + ticks_per_second - 1) / ticks_per_second; }

}  // namespace hopline
