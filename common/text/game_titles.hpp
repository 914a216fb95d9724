// What a game, its modes and their options are called. The server's page needs these, and nothing else of a
// look.
#pragma once

#include <string_view>
#include <vector>

#include "common/text/text.hpp"

namespace hopline {

struct Title {
  std::string_view id;
  Message name;
  Message summary;
};

struct GameTitles {
  Title game;
  std::vector<Title> modes;
  std::vector<Title> options;
};

}  // namespace hopline
