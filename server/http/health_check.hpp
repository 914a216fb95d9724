// The client behind `hopline-server health`.
#pragma once

#include "server/http/http_settings.hpp"

namespace hopline::server {

// Asks the /healthz of the server that has these settings. Throws unless it is well.
void check_health(const HttpSettings& settings);

}  // namespace hopline::server
