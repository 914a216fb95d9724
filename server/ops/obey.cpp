#include "server/ops/obey.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/net/interfaces.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "server/ops/logging.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/orders.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

std::vector<const Peer*> clients_of(const Hub& hub) {
  std::vector<const Peer*> clients;
  for (const Peer& peer : hub.peers()) {
    if (peer.is_client()) clients.push_back(&peer);
  }
  return clients;
}

std::string role_of(const Peer& peer) {
  if (!peer.room) return "browsing";
  if (peer.member == 0) return "watching";
  return peer.hello.bot ? "bot" : "playing";
}

std::string line_about(const Peer& peer) {
  std::vector<LogField> fields{{"connection", std::int64_t{peer.id}}};
  if (peer.badge->player != 0) fields.push_back({"player", peer.badge->player});

  for (const Badge::Name& name : peer.badge->names()) {
    fields.push_back({"name", name.used});
    if (name.shown != name.used) fields.push_back({"shown", name.shown});
  }

  fields.push_back({"address", to_text(peer.ip)});
  if (peer.room) fields.push_back({"room", peer.room->plan().code});
  fields.push_back({"role", role_of(peer)});
  return plain_fields(fields);
}

std::string list_clients(const Hub& hub) {
  std::vector<std::string> lines;
  for (const Peer* peer : clients_of(hub)) lines.push_back(line_about(*peer));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

// The connection of that number, or else of all who are shown with that name.
std::string find_clients(const std::string& who, const Hub& hub) {
  std::vector<PeerId> named;
  for (const Peer* peer : clients_of(hub)) {
    if (std::to_string(peer->id) == who) return who;
    if (std::ranges::count(peer->badge->names(), who, &Badge::Name::shown) > 0) named.push_back(peer->id);
  }
  return fmt::format("{}", fmt::join(named, "\n"));
}

std::string kick_client(const HostOrder& order, Hub& hub, Time now) {
  const Peer* peer = hub.find(parse_whole<PeerId>(order.subject).value_or(0));
  if (!peer) return "";

  std::string line = line_about(*peer);
  hub.remove(peer->id, order.words, now);
  return line;
}

std::string announce(const HostOrder& order, Hub& hub) {
  return fmt::format("{}\n{}", hub.announce(order.words), clients_of(hub).size());
}

Renaming renaming_in(const HostOrder& order) {
  return {[key = name_key(order.subject)](const std::string& name) { return name_key(name) == key; },
          order.words};
}

std::string carry_out(const HostOrder& order, Hub& hub, Time now) {
  switch (order.verb) {
    case Verb::who: return list_clients(hub);
    case Verb::find: return find_clients(order.subject, hub);
    case Verb::kick: return kick_client(order, hub, now);
    case Verb::close: return hub.close_room(order.subject, order.words) ? "closed" : "";
    case Verb::announce: return announce(order, hub);
    case Verb::rename: hub.rename(renaming_in(order)); return "done";
    case Verb::review: hub.review_names(); return "done";
    case Verb::unknown: break;
  }
  throw std::invalid_argument("the running server does not know this command");
}

}  // namespace

OrderOutcome obey(const HostOrder& order, Hub& hub, Time now) try {
  return {carry_out(order, hub, now), false, order.id};
} catch (const std::invalid_argument& error) {
  return {error.what(), true, order.id};
}

}  // namespace hopline::server
