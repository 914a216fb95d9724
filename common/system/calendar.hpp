// The date, which only daily courses and records need. Everything else runs on monotonic time.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hopline {

// As the number YYYYMMDD, which is also the seed of that day's course.
std::uint64_t utc_day(std::chrono::system_clock::time_point when = std::chrono::system_clock::now());

// The Monday of that day's week, and then its Sunday.
std::pair<std::uint64_t, std::uint64_t> week_of(std::uint64_t day);

// As 2026-12-25T11:12:05Z, in which form times sort as text.
std::string iso_time(std::chrono::system_clock::time_point when);

// The same number for a date written as 2026-12-25, if there is such a day.
std::optional<std::uint64_t> parse_iso_day(std::string_view text);

}  // namespace hopline
