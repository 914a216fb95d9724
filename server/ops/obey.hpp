// The running server's side of the `admin` commands that are about who is on it now.
#pragma once

#include "common/sim/units.hpp"
#include "server/records/orders.hpp"
#include "server/rooms/hub.hpp"

namespace hopline::server {

// An answer is lines, which admin_live.cpp puts together with those of any other servers.
OrderOutcome obey(const HostOrder& order, Hub& hub, Time now);

}  // namespace hopline::server
