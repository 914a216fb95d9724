// Keys and tokens that nobody can guess, for code that has no cryptography of its own.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <cstring>

#include "common/codec/bytes.hpp"

namespace hopline {

using Secret = std::array<std::uint8_t, 16>;

class Entropy {
 public:
  virtual ~Entropy() = default;

  virtual Secret secret() = 0;

  template <std::unsigned_integral T>
  T number() {
    T value = 0;
    std::memcpy(&value, secret().data(), sizeof value);
    return value;
  }
};

// The time that it takes depends only on the length of the guess, never on how much of it is right.
bool is_right_guess(ByteView guess, ByteView secret);

}  // namespace hopline
