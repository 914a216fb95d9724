// Numbers as people type and read them.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>

#include "common/text/text.hpp"

namespace hopline {

// All of `text` as a decimal number from `low` to `high`. There is no octal, and "-1" is never a large
// number.
template <std::integral T>
std::optional<T> parse_whole(std::string_view text, std::type_identity_t<T> low = 0,
                             std::type_identity_t<T> high = std::numeric_limits<T>::max()) {
  const char* const text_begin = text.data();
  const char* const text_end = text_begin + text.size();
  T value = 0;
  const auto [end, error] = std::from_chars(text_begin, text_end, value);

  if (error != std::errc{} || end != text_end) return std::nullopt;
  if (value < low || value > high) return std::nullopt;
  return value;
}

// 12345 as "12 345".
std::string spaced(std::int64_t number);

// The same, to be shown by itself.
inline Text figure(std::int64_t number) { return Text::verbatim(spaced(number)); }

// "1st", "2nd" and so on.
Text ordinal(int place);

}  // namespace hopline
