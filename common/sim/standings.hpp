// How the seats of a match stand, in terms that every game shares.
#pragma once

#include <string_view>
#include <vector>

#include "common/sim/units.hpp"

namespace hopline {

struct ScorePart {
  std::string_view title;
  int points = 0;
};

struct Standing {
  int score = 0;
  int place = 1;  // in the match; equals share a place
  int coins = 0;
  int deaths = 0;
  bool won = false;
  std::string_view fate;         // why it lost, for the player to read
  std::vector<ScorePart> parts;  // if the score is a sum that is worth showing

  // In a match of rounds:
  int points = 0;
  int round_place = 1;
  int round_points = 0;
  int progress = 0;  // towards the round's goal
};

struct Standings {
  std::vector<Standing> seats;

  // In a match of rounds:
  int round = 0;  // from 1
  int rounds = 0;
  int goal = 0;
  bool round_over = false;
};

}  // namespace hopline
