// All that makes a server one of many.
#pragma once

#include <functional>
#include <string>

#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/courier.hpp"
#include "server/cluster/drain.hpp"
#include "server/cluster/neighbours.hpp"
#include "server/cluster/switchboard.hpp"
#include "server/rooms/hub.hpp"

namespace hopline::server {

struct Cluster {
  // The server is in the directory when this returns. Throws if the database cannot be used.
  Cluster(const std::string& url, const ServerCard& own, Hub& hub, CallServer call,
          std::function<void(Duration)> note_time);

  // After each of the hub's ticks.
  void tick(Time now);

  Courier courier;
  Neighbours neighbours;
  Switchboard switchboard;
  Drain drain;
};

}  // namespace hopline::server
