// Tables that have an entry for each value of an enum, in its order.
#pragma once

#include <cstddef>
#include <type_traits>

namespace hopline {

template <class Enum>
  requires std::is_enum_v<Enum>
constexpr const auto& entry_for(Enum value, const auto& table) {
  return table[static_cast<std::size_t>(value)];
}

}  // namespace hopline
