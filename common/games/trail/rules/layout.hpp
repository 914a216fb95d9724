// Which stretches a land has, as the kinds of their rows.
#pragma once

#include <string>
#include <vector>

#include "common/games/trail/rules/difficulty.hpp"
#include "common/sim/random.hpp"

namespace hopline::trail {

// A recipe spells its rows in these letters, from the nearest.
namespace letters {
inline constexpr char verge = '.';  // grass that is clear from side to side
inline constexpr char hedge = '#';  // grass with only a few ways through
inline constexpr char gate = 'G';
inline constexpr char mushrooms = 'm';
inline constexpr char road = 'r';
inline constexpr char river = 'w';
inline constexpr char pads = 'p';
inline constexpr char sinkers = 's';
inline constexpr char railway = 't';
inline constexpr char ice = 'i';
inline constexpr char belt = 'b';
inline constexpr char snake = 'z';
}  // namespace letters

struct Recipe {
  std::string rows;  // the first is a verge, and the last a hedge or the gate
  bool forks = false;
};

// They fill the land exactly.
std::vector<Recipe> lay_out(const Journey& journey, Random& random);

}  // namespace hopline::trail
