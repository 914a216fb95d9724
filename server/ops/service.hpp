// The dedicated server: the game, with records, HTTP, a log, and an orderly stop.
#pragma once

#include "server/ops/settings.hpp"

namespace hopline::server {

// Until SIGTERM or SIGINT.
void run_service(const Settings& settings);

}  // namespace hopline::server
