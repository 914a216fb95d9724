// The client behind `hopline-server health`.
#pragma once

#include "server/net/server.hpp"

namespace hopline::server {

// Asks the /healthz of the server that listens there. Throws unless it is well.
void check_health(const HttpPort& http);

}  // namespace hopline::server
