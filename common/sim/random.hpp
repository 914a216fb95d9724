// Seeded random numbers that give the same bits on every machine, which `std::` distributions do not.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace hopline {

// The SplitMix64 sequence. Never draw in two arguments of one call: their order is up to the compiler.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  // An independent generator for one purpose, such as a level or a seat.
  constexpr Random branch(std::integral auto purpose) const {
    const std::uint64_t mixed = Random(state_).next() + static_cast<std::uint64_t>(purpose);
    return Random(Random(mixed).next());
  }

  constexpr std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;

    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  // From `low` to `high`, both included.
  constexpr int between(int low, int high) {
    const std::uint64_t choices = static_cast<std::uint64_t>(high - low) + 1;
    return low + static_cast<int>(next() % choices);
  }

  constexpr bool chance(int percent) { return between(0, 99) < percent; }

  constexpr auto pick(const auto& choices) {
    return choices[static_cast<std::size_t>(next() % std::size(choices))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace hopline
