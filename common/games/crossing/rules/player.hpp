// A frog and its score: the part of the state that depends on one seat's inputs alone.
#pragma once

#include "common/codec/packed.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

inline constexpr int row_points = 10;
inline constexpr int crossing_points = 1000;

// More than a day of perfect play can reach.
inline constexpr int highest_count = 99'999;
inline constexpr int highest_score = 999'999'999;

struct Player {
  Frog frog;
  int furthest = start_row;  // on this crossing
  int crossings = 0;         // in a race, in this round
  int deaths = 0;
  int score = 0;

  // Moves the frog, and scores rows and crossings as every mode does.
  Event play(const Course& course, const SeatInput& input, Tick now);
  void respawn() { frog = {}; }

  bool operator==(const Player&) const = default;

  void serialize(auto& archive) {
    archive(frog);
    packed(archive, digit(furthest, start_row, goal_row), digit(crossings, 0, highest_count));
    packed(archive, digit(deaths, 0, highest_count));
    packed(archive, digit(score, 0, highest_score));
  }
};

}  // namespace hopline::crossing
