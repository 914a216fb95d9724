// The page at `/`: a way into the game, live rooms and the leaderboards. Names in it stay text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "server/records/store.hpp"

namespace hopline::server {

struct PageBoard {
  GameChoice choice;
  std::vector<Score> scores;
};

struct FrontPage {
  std::string name;
  Address game;
  std::optional<Address> site;  // if it has the browser game; if not, its links open the installed one
  std::vector<RoomSummary> rooms;
  std::vector<PageBoard> boards;
};

std::string html_of(const FrontPage& page);

std::string front_page_style(bool has_browser_game);

}  // namespace hopline::server
