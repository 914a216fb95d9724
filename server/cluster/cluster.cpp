#include "server/cluster/cluster.hpp"

#include <functional>
#include <string>
#include <utility>

#include "common/sim/units.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/switchboard.hpp"
#include "server/rooms/hub.hpp"

namespace hopline::server {

Cluster::Cluster(const std::string& url, const ServerCard& own, Hub& hub, CallServer call,
                 std::function<void(Duration)> note_time)
    : courier(Atlas(url, own.id), std::move(note_time)),
      neighbours(own, hub, courier),
      switchboard(hub, neighbours, courier, std::move(call), courier.atlas_for_the_start().bridge_proof()),
      drain(hub, neighbours, switchboard, courier) {
  neighbours.introduce(courier.atlas_for_the_start());
  hub.set_exchange(switchboard);
}

void Cluster::tick(Time now) {
  switchboard.tick(now);
  courier.deliver(now);
  drain.tick(now);
  if (!drain.has_left()) neighbours.tick(now);
}

}  // namespace hopline::server
