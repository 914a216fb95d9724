// The routes of the game in a browser: its page, under every link that opens it, its files, and api/server.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/web/links.hpp"
#include "server/web/site.hpp"

namespace hopline::server {

struct GameSite {
  Links links;
  std::optional<std::filesystem::path> folder;  // none if the browser game is turned off
  bool has_browser_game = false;                // it is on, and its files are there
  std::string name;                             // the server's, if its pages are public
};

// `/` leads to the game too, so a front page must come before these.
Routes game_routes(GameSite site);

}  // namespace hopline::server
