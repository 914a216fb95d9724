// Decides which room a client gets, and makes one if none will do.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

// A lobby comes before a running match, and the fuller before the emptier.
inline constexpr std::size_t appeal_of_a_lobby = 1000;
std::size_t appeal_to_strangers(const Room& room);

// A client that wants a match of a given size takes only a lobby that could become one. This is that size, 0
// if any would do, or nothing if none would.
std::optional<std::size_t> size_on_offer(const Room& room);

std::string random_code(Entropy& entropy);

class Usher {
 public:
  explicit Usher(Directory& directory) : directory_(directory) {}

  // These put the peer in a room, or say why not.
  std::optional<Refusal> join(Peer& peer, const Join& join, Time now);
  std::optional<Refusal> rejoin(Peer& peer, const Rejoin& rejoin, Time now);

  // Null if one would be made.
  Room* room_for_quick_match(const Peer& peer, const Join& join) const;

 private:
  std::optional<Refusal> route(Peer& peer, const Join& join, Time now);
  std::optional<Refusal> join_by_code(Peer& peer, const Join& join, Time now);
  std::optional<Refusal> watch_any(Peer& peer, Time now) const;
  std::optional<Refusal> quick_match(Peer& peer, const Join& join, Time now);
  Room* best_room(auto fits, auto appeal) const;

  std::optional<Refusal> make(Peer& peer, const Join& join, Time now);
  std::unique_ptr<Room> build(const Peer& peer, const Join& join);
  std::string unused_code() const;

  Directory& directory_;
};

}  // namespace hopline::server
