// What a game, its modes and their options are called. The server's page needs these, and nothing else of a
// look.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "common/text/text.hpp"

namespace hopline {

struct Title {
  std::string_view id;
  Message name;
  Message summary;
};

// A score, in a game alone, that is an achievement.
struct Milestone {
  Message name;
  int score = 0;
};

struct GameTitles {
  Title game;
  std::vector<Title> modes;
  std::vector<Title> options;
  std::array<Milestone, 3>
      milestones;  // rising; a beginner reaches the first in a few tries, so missions ask for it
};

}  // namespace hopline
