// What follows from a trail's setup and never changes: its mode, its options and its course.
#pragma once

#include <cstddef>
#include <utility>

#include "common/games/trail/rules/course.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::trail {

// Its own number, and not `most_seats_in_a_race`, since the released encoding rests on it.
inline constexpr std::size_t most_racers = 8;
inline constexpr std::size_t most_in_a_royale = 100;
inline constexpr int race_rows = 120;

class World {
 public:
  explicit World(Setup setup)
      : setup_(std::move(setup)),
        is_royale_(setup_.mode == "royale"),
        is_race_(is_royale_ || setup_.mode == "race"),
        course_(setup_.seed, is_race_ ? Slope::level : Slope::rising, is_royale_ ? 8 : 4) {
    if (is_race_ && !is_royale_) goal_ = course_.stretch_at(race_rows - 1).last_row + 1;
  }

  const Setup& setup() const { return setup_; }
  const Course& course() const { return course_; }

  // The daily mode is the endless one on another seed. A royale is a race with a flood in place of a goal.
  bool is_race() const { return is_race_; }
  bool is_royale() const { return is_royale_; }
  bool has_flood() const { return is_royale_ || !is_race_; }
  bool has_tricks() const { return is_race_ && setup_.options[0] == 1; }
  // A race ends on the first open grass from `race_rows` on.
  int goal() const { return goal_; }

 private:
  Setup setup_;
  bool is_royale_;
  bool is_race_;
  Course course_;  // a royale's frogs spread over more of it
  int goal_ = highest_row;
};

}  // namespace hopline::trail
