// The connected clients, by id. Every datagram looks one up, and at thousands of players that is mostly
// waiting for memory: so an id's low bits are its slot, and peers lie side by side, away from TLS buffers.
#pragma once

#include <list>
#include <memory_resource>

#include "server/rooms/peer.hpp"

namespace hopline::server {

class PeerTable {
 public:
  // Gives it an id that is neither 0 nor guessable. It stays where it is until it is erased.
  Peer& add(Peer peer);
  void erase(ConnectionId id);

  Peer* find(ConnectionId id) {
    const Slot& slot = slot_of(id);
    return slot.id == id && id != 0 ? &*slot.peer : nullptr;
  }

  auto begin() { return peers_.begin(); }
  auto end() { return peers_.end(); }
  auto begin() const { return peers_.begin(); }
  auto end() const { return peers_.end(); }

 private:
  struct Slot {
    ConnectionId id = 0;
    std::pmr::list<Peer>::iterator peer;
  };

  Slot& slot_of(ConnectionId id) { return slots_[id & (slots_.size() - 1)]; }
  void grow();

  std::pmr::unsynchronized_pool_resource pool_;
  std::pmr::list<Peer> peers_{&pool_};
  std::vector<Slot> slots_{16};  // a power of two, and at most half full
};

}  // namespace hopline::server
