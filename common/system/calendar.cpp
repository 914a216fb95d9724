#include "common/system/calendar.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/text/numbers.hpp"

namespace hopline {
namespace {

std::uint64_t day_number(std::chrono::year_month_day date) {
  const auto year = static_cast<unsigned>(static_cast<int>(date.year()));
  const auto month = static_cast<unsigned>(date.month());
  const auto day = static_cast<unsigned>(date.day());
  return year * 10000 + month * 100 + day;
}

}  // namespace

std::uint64_t utc_day(std::chrono::system_clock::time_point when) {
  return day_number(std::chrono::floor<std::chrono::days>(when));
}

std::pair<std::uint64_t, std::uint64_t> week_of(std::uint64_t day) {
  const std::chrono::sys_days date = std::chrono::year(static_cast<int>(day / 10000)) /
                                     static_cast<int>(day / 100 % 100) / static_cast<int>(day % 100);
  const std::chrono::sys_days monday = date - (std::chrono::weekday(date) - std::chrono::Monday);
  return {day_number(monday), day_number(monday + std::chrono::days(6))};
}

std::string iso_time(std::chrono::system_clock::time_point when) {
  const std::uint64_t day = utc_day(when);
  const std::chrono::hh_mm_ss time(when - std::chrono::floor<std::chrono::days>(when));
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", day / 10000, day / 100 % 100, day % 100,
                     time.hours().count(), time.minutes().count(), time.seconds().count());
}

std::optional<std::uint64_t> parse_iso_day(std::string_view text) {
  const std::size_t first_dash = text.find('-');
  const std::size_t last_dash = text.rfind('-');
  if (first_dash == last_dash) return std::nullopt;

  // A year has four digits, or 25-12-26 could be read two ways.
  const auto year = parse_whole<int>(text.substr(0, first_dash), 1000, 9999);
  const auto month = parse_whole<unsigned>(text.substr(first_dash + 1, last_dash - first_dash - 1), 1, 12);
  const auto day = parse_whole<unsigned>(text.substr(last_dash + 1), 1, 31);
  if (!year || !month || !day) return std::nullopt;

  const std::chrono::year_month_day date{std::chrono::year(*year), std::chrono::month(*month),
                                         std::chrono::day(*day)};
  if (!date.ok()) return std::nullopt;
  return day_number(date);
}

}  // namespace hopline
