// The endless course. A land follows from the seed and its number alone, and is made when it is first asked
// for. Only the latest few are kept.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/games/trail/rules/land.hpp"

namespace hopline::trail {

// More than a day of hopping can reach.
inline constexpr int highest_row = 999'999;

// The first is the meadow, and the seed orders the rest. Then they come round again.
Country country_of(std::uint64_t seed, int land);

// A run begins with lessons and gets harder. A race is as hard at its start as at its end, or its first half
// would count for nothing.
enum class Slope : std::uint8_t { rising, level };

Land make_land(std::uint64_t seed, Slope slope, int number);

// What it returns is good until a land is asked for that is `lands_kept` away.
class Course {
 public:
  // `lands_kept` is a power of two.
  Course(std::uint64_t seed, Slope slope, std::size_t lands_kept = 4)
      : seed_(seed), slope_(slope), last_slot_(lands_kept - 1), lands_(lands_kept) {}

  std::uint64_t seed() const { return seed_; }

  const Land& land_at(int row) const {
    const int number = row / land_rows;
    Land& kept = lands_[static_cast<std::size_t>(number) & last_slot_];

    if (kept.number != number) make(kept, number);
    return kept;
  }

  const Row& row(int row) const { return land_at(row).rows[static_cast<std::size_t>(row % land_rows)]; }
  const Stretch& stretch_at(int row) const;

 private:
  // Out of line, so that the rest of a lookup is small enough to be in line.
  [[gnu::noinline]] void make(Land& land, int number) const;

  std::uint64_t seed_;
  Slope slope_;
  std::size_t last_slot_;
  mutable std::vector<Land> lands_;
};

}  // namespace hopline::trail
