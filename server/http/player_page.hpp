// The page at /players/NUMBER: where one player stands on each board.
#pragma once

#include <string>

#include "server/http/api.hpp"

namespace hopline::server {

std::string player_html(const PlayerRecord& record, const std::string& server_name, bool has_browser_game);

}  // namespace hopline::server
