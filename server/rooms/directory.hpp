// All of a server's rooms, and which of them a client gets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

class Directory {
 public:
  explicit Directory(RoomContext context) : context_(std::move(context)) {}

  // These put the peer in a room, or say why not.
  std::optional<Refusal> join(Peer& peer, const Join& join, Time now);
  std::optional<Refusal> rejoin(Peer& peer, const Rejoin& rejoin, Time now);

  // Gives up the places that are held for those who are banned, and any room that had no others.
  void release_places_of(const BanList& bans);

  void rename(const Renaming& renaming);

  void tick(Time now);
  void drain() { context_.draining = true; }
  bool is_draining() const { return context_.draining; }

  // By its code in capitals.
  Room* find(const std::string& code) const;
  // In either case.
  bool has(const std::string& code) const;
  std::size_t size() const { return rooms_.size(); }
  std::size_t matches_running() const;
  // The liveliest first.
  std::vector<RoomSummary> public_rooms(std::size_t most) const;

 private:
  struct Entry {
    std::unique_ptr<Room> room;
    std::uint64_t offset = 0;  // added to the beat, so that rooms take turns
  };

  std::optional<Refusal> route(Peer& peer, const Join& join, Time now);
  std::optional<Refusal> join_by_code(Peer& peer, const Join& join, Time now);
  std::optional<Refusal> watch_any(Peer& peer, Time now) const;
  std::optional<Refusal> quick_match(Peer& peer, const Join& join, Time now);
  std::optional<Refusal> make(Peer& peer, const Join& join, Time now);
  std::unique_ptr<Room> build(const Peer& peer, const Join& join);

  void prefetch_after(std::ptrdiff_t index) const;
  bool is_full() const { return rooms_.size() >= context_.limits.rooms; }
  void add(std::unique_ptr<Room> room);
  void limit_places(const Ip& subscriber);
  void free_a_room();
  void drop_abandoned();
  void drop(Room& room);

  std::vector<Room*> all_rooms() const;
  Room* best_room(auto fits, auto appeal) const;
  std::string unused_code() const;

  RoomContext context_;
  std::vector<Entry> rooms_;
  std::vector<const Entry*> due_;  // spares an allocation for each tick
  std::map<std::string, Room*> by_code_;
  std::uint64_t beat_ = 0;
  std::uint64_t rooms_made_ = 0;
};

}  // namespace hopline::server
