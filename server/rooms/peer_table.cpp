#include "server/rooms/peer_table.hpp"

namespace hopline::server {

Peer& PeerTable::add(Peer peer) {
  if (2 * peers_.size() >= slots_.size()) grow();
  while (peer.id == 0 || slot_of(peer.id).id != 0) peer.id = unguessable<ConnectionId>();
  const auto added = peers_.insert(peers_.end(), std::move(peer));
  slot_of(added->id) = {added->id, added};
  return *added;
}

void PeerTable::erase(ConnectionId id) { peers_.erase(std::exchange(slot_of(id), {}).peer); }

// Ids that differ in their low bits still do with one bit more.
void PeerTable::grow() {
  slots_.assign(2 * slots_.size(), {});
  for (auto peer = peers_.begin(); peer != peers_.end(); ++peer) slot_of(peer->id) = {peer->id, peer};
}

}  // namespace hopline::server
