// The width of the course, and sets of its columns.
#pragma once

#include <bit>
#include <cstdint>

#include "common/hopping/grid.hpp"
#include "common/sim/random.hpp"

namespace hopline::trail {

using namespace hopping;

inline constexpr int columns = 11;
inline constexpr int middle_column = columns / 2;
inline constexpr Strip strip{columns};

class Columns {
 public:
  constexpr Columns() = default;

  // Both are included. What is off the course is left out.
  static constexpr Columns between(int first, int last) {
    Columns some;
    for (int column = first; column <= last; ++column) some.add(column);
    return some;
  }
  static constexpr Columns only(int column) { return between(column, column); }
  static constexpr Columns all() { return between(0, columns - 1); }

  constexpr bool has(int column) const { return (bits_ & bit_for(column)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int count() const { return std::popcount(bits_); }
  constexpr void add(int column) { bits_ |= bit_for(column); }

  constexpr Columns operator|(Columns other) const { return Columns(bits_ | other.bits_); }
  constexpr Columns operator&(Columns other) const { return Columns(bits_ & other.bits_); }
  constexpr Columns operator-(Columns other) const { return Columns(bits_ & ~other.bits_); }
  bool operator==(const Columns&) const = default;

  // With the neighbours of each.
  constexpr Columns widened() const { return Columns(bits_ | bits_ << 1U | bits_ >> 1U) & all(); }

  // These two are for a set that is not empty.
  constexpr int pick(Random& random) const {
    std::uint32_t rest = bits_;
    for (int skip = random.between(0, count() - 1); skip > 0; --skip) rest &= rest - 1;
    return std::countr_zero(rest);
  }
  constexpr int nearest_to(int column) const {
    int distance = 0;
    while (!has(column - distance) && !has(column + distance)) ++distance;
    return has(column - distance) ? column - distance : column + distance;
  }

 private:
  constexpr explicit Columns(std::uint32_t bits) : bits_(bits) {}

  static constexpr std::uint32_t bit_for(int column) {
    return column >= 0 && column < columns ? 1U << static_cast<unsigned>(column) : 0;
  }

  std::uint32_t bits_ = 0;
};

constexpr int column_of(Spot spot) { return strip.nearest_column(spot.x); }

}  // namespace hopline::trail
