// The dedicated server: the game, with records, HTTP, a log, reloading and an orderly stop.
#pragma once

#include "server/ops/setting_options.hpp"

namespace hopline::server {

// Until SIGTERM or SIGINT.
void run_service(const SettingOptions& options);

}  // namespace hopline::server
