// A server with all that running one for long takes: records, HTTP, a log, and an orderly stop.
#pragma once

#include "server/ops/settings.hpp"

namespace hopline::server {

// Until SIGTERM or SIGINT.
void run_service(const Settings& settings);

}  // namespace hopline::server
