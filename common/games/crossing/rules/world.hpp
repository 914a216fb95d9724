// What follows from a crossing's setup and never changes: its mode, its options and its courses.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/games/crossing/rules/course.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::crossing {

// The daily mode is arcade on another seed.
enum class Mode : std::uint8_t { arcade, classic, race };

// The rule set from which a race notices who has left, breaks ties by time and pays coins.
inline constexpr std::uint32_t timed_race_version = 2;

// What a race's setup may ask for. The encodings depend on these.
inline constexpr std::size_t most_frogs = 8;
inline constexpr int most_rounds = 9;
inline constexpr int most_crossings = 9;

class World {
 public:
  explicit World(Setup setup);

  const Setup& setup() const { return setup_; }
  Mode mode() const { return mode_; }

  // Of a race.
  int rounds() const { return setup_.options[0]; }
  int crossings_to_win() const { return setup_.options[1]; }
  bool is_timed_race() const { return mode_ == Mode::race && setup_.rules_version >= timed_race_version; }

  // Good until another level is asked for.
  const Course& course(int level) const;

 private:
  Setup setup_;
  Mode mode_;
  mutable std::array<Course, 4> cache_;
};

}  // namespace hopline::crossing
