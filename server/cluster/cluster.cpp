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
    : Cluster(Atlas(url, own.id), url, own, hub, std::move(call), std::move(note_time)) {}

Cluster::Cluster(Atlas first, const std::string& url, const ServerCard& own, Hub& hub, CallServer call,
                 std::function<void(Duration)> note_time)
    : courier(Atlas(url, own.id), std::move(note_time)),
      neighbours(own, hub, courier),
      switchboard(hub, neighbours, courier, std::move(call), first.bridge_proof()),
      drain(hub, neighbours, switchboard, courier) {
  neighbours.introduce(first);
  hub.set_exchange(switchboard);
}

void Cluster::tick(Time now) {
  switchboard.tick(now);
  courier.deliver(now);
  drain.tick(now);
  if (!drain.has_left()) neighbours.tick(now);
}

}  // namespace hopline::server
