// How the seats of a match stand, in terms that every game shares.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/sim/units.hpp"

namespace hopline {

struct Standing {
  int score = 0;
  int place = 1;  // in the match; equals share a place
  int coins = 0;
  int deaths = 0;
  bool won = false;

  // In a match of rounds:
  int points = 0;
  int round_place = 1;
  int round_points = 0;
  int progress = 0;  // towards the round's goal

  // If the rounds are timed:
  std::optional<Tick> round_time;  // once it has finished this round
  Tick total_time = 0;             // of the rounds that are over
  bool left = false;               // for good, in mid-match

  // In a race:
  bool is_done = false;  // it has nothing more to play, though it may not have reached the goal

  // In a knockout:
  std::optional<Tick> out_at;
};

// A match that the last one left wins.
struct Knockout {
  // When only so many are left, each of them is followed.
  static constexpr int finalists = 10;

  int left = 0;
  int chaser = 0;  // the progress of what puts them out
};

// What `progress` counts.
enum class Measure : std::uint8_t {
  steps,   // towards a goal that can be reached
  points,  // with no goal: the most wins
  metres,  // the furthest wins, and the goal is as far as anyone can come
};

struct Standings {
  std::vector<Standing> seats;
  Measure measure = Measure::steps;
  std::optional<Tick> ticks_left;  // of a race against the clock

  // In a match of rounds:
  int round = 0;  // from 1
  int rounds = 0;
  int goal = 0;
  bool round_over = false;
  bool timed = false;

  std::optional<Knockout> knockout;
};

}  // namespace hopline
