// Keys and tokens that nobody can guess.
#pragma once

#include <array>
#include <cstring>
#include <string_view>

#include "common/sim/units.hpp"

namespace hopline {

using Secret = std::array<std::uint8_t, 16>;

Secret make_secret();

template <std::unsigned_integral T>
T unguessable() {
  T value = 0;
  std::memcpy(&value, make_secret().data(), sizeof value);
  return value;
}

// These take as long wherever the difference is.
bool same_secret(const Secret& a, const Secret& b);
bool same_password(std::string_view a, std::string_view b);

}  // namespace hopline
