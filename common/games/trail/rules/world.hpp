// What follows from a trail's setup and never changes: its mode, its options and its course.
#pragma once

#include <cstddef>
#include <utility>

#include "common/games/trail/rules/course.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::trail {

inline constexpr std::size_t most_racers = 8;
inline constexpr int race_rows = 120;

class World {
 public:
  explicit World(Setup setup)
      : setup_(std::move(setup)),
        is_race_(setup_.mode == "race"),
        course_(setup_.seed, is_race_ ? Slope::level : Slope::rising) {
    if (is_race_) goal_ = course_.stretch_at(race_rows - 1).last_row + 1;
  }

  const Setup& setup() const { return setup_; }
  const Course& course() const { return course_; }

  // The daily mode is the endless one on another seed.
  bool is_race() const { return is_race_; }
  bool has_tricks() const { return is_race_ && setup_.options[0] == 1; }
  // A race ends on the first open grass from `race_rows` on.
  int goal() const { return goal_; }

 private:
  Setup setup_;
  bool is_race_;
  Course course_;
  int goal_ = highest_row;
};

}  // namespace hopline::trail
