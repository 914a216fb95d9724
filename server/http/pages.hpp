// The routes that a dedicated server has besides the game's: its front page, API, replays and metrics.
#pragma once

#include <string>

#include "server/http/status.hpp"
#include "server/records/archivist.hpp"
#include "server/web/links.hpp"
#include "server/web/site.hpp"

namespace hopline::server {

struct Pages {
  const Status& status;
  Archivist& archivist;

  Links links;
  std::string name;
  std::string rules;
  std::string contact;
  bool has_browser_game = false;
  bool has_metrics = false;
};

Routes page_routes(Pages pages);

}  // namespace hopline::server
