// How much harder each land is than the first. The figures are tuned against a model of a person.
#pragma once

#include <algorithm>
#include <vector>

#include "common/games/trail/rules/land.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

struct Difficulty {
  int level = 0;  // that of the first land

  // Moves from `easy` towards `hard` and never gets there; halfway in the fifteenth land.
  int ramp(int easy, int hard) const { return easy + (hard - easy) * level / (level + 14); }

  int most_road_lanes() const { return std::min(5, 2 + level); }
  int most_river_lanes() const { return std::min(4, 2 + level / 2); }

  int slowest_traffic() const { return ramp(6, 16); }
  int traffic_spread() const { return ramp(5, 12); }
  int traffic_percent() const { return ramp(52, 58); }  // of the places for a vehicle are taken

  int slowest_river() const { return ramp(7, 9); }
  int divers_percent() const { return level == 0 ? 0 : ramp(35, 60); }
  int slowest_belt() const { return ramp(12, 22); }

  // How much sooner or later than the way a frog may be, and still miss the traffic.
  Tick slack() const { return ramp(9, 5); }
};

// What a land is made from.
struct Journey {
  Country country = Country::meadow;
  Difficulty difficulty;
  std::vector<Country> behind;  // whose hazards have been shown

  bool is_for_learning() const { return difficulty.level == 0; }
};

}  // namespace hopline::trail
