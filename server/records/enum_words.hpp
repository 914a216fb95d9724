// The words by which an enum's values are stored, or shown to programs.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace hopline::server {

template <class Enum, std::size_t Count>
struct EnumWords {
  std::string_view of(Enum value) const { return words.at(static_cast<std::size_t>(value)); }

  std::optional<Enum> find(std::string_view word) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
    return index < Count ? std::optional(static_cast<Enum>(index)) : std::nullopt;
  }

  std::array<std::string_view, Count> words;  // in the order of the values
};

}  // namespace hopline::server
