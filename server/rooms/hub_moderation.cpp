// What the server's host can do to those who are on it.
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "common/protocol/address.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

void Hub::set_bans(BanList bans, Time now) {
  if (bans == gate_.bans()) return;
  gate_.set_bans(std::move(bans));

  for (Peer& peer : peers_) {
    const std::optional<Refusal> ban = gate_.bans().check(peer.ip, peer.badge->player);
    if (ban && peer.welcomed) shut_out(peer, *ban, now);
  }
  directory_.release_places_of(gate_.bans());
}

void Hub::remove(PeerId id, const std::string& reason, Time now) {
  const Text why = reason.empty()
                       ? Text(tr("The host of this server has removed you."))
                       : tr("The host of this server has removed you: {reason}", {{"reason", reason}});
  if (Peer* peer = find(id)) shut_out(*peer, refuse_with(reasons::removed, why), now);
}

bool Hub::close_room(const std::string& code, const std::string& reason) {
  Room* room = directory_.find(room_code(code).value_or(""));
  if (!room) return false;

  // A client keeps quiet about `room_closed` while a match is on show.
  const Text why = reason.empty()
                       ? Text(tr("The host of this server has closed the room."))
                       : tr("The host of this server has closed the room: {reason}", {{"reason", reason}});
  room->close(refuse_with(reasons::kicked, why));
  return true;
}

std::size_t Hub::announce(const std::string& words) {
  return tell_everyone({tr("From the host: {words}", {{"words", words}})});
}

std::size_t Hub::tell_everyone(const Notice& news) {
  SharedFrame notice(news);

  std::size_t told = 0;
  for (const Peer& peer : peers_) {
    if (!peer.is_client() || !peer.dialect.has<Notice>()) continue;

    peer.transport->send(notice.in(peer.dialect));
    ++told;
  }
  return told;
}

// Rooms go first, since they look for a change in their members' badges.
void Hub::rename(const Renaming& renaming) {
  directory_.rename(renaming);
  for (const Peer& peer : peers_) peer.badge->rename(renaming);
}

void Hub::review_names() {
  for (Peer& peer : peers_) {
    if (peer.is_client()) review_names_of(peer);
  }
}

}  // namespace hopline::server
