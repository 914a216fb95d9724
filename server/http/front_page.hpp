// The page at `/`: live rooms and the leaderboards. It has no script, and names in it stay text.
#pragma once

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

std::string front_page(const std::string& name, const Address& server, const std::vector<RoomSummary>& rooms,
                       const std::vector<PageBoard>& boards);

}  // namespace hopline::server
