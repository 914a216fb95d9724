// All of a server's rooms: it keeps them within their limits, ticks them and lists them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

// Whether its match is running, then its players, then its spectators.
using Liveliness = std::tuple<bool, std::size_t, std::size_t>;
Liveliness liveliness(const Room& room);

// In the list of rooms.
bool is_listed(const Room& room);

class Directory {
 public:
  explicit Directory(RoomContext context) : context_(std::move(context)) {}

  // What each room is built with.
  RoomContext& context() { return context_; }

  // For one more room. False if the server is full and no room can be given up.
  bool make_space();
  // These may cost that address something that it holds with no connection.
  void add(std::unique_ptr<Room> room, const Ip& maker);
  void limit_places(const Ip& subscriber);
  void drop(Room& room);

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
  // The oldest first.
  std::vector<Room*> all_rooms() const;
  std::uint64_t rooms_made() const { return rooms_made_; }
  std::size_t size() const { return rooms_.size(); }
  bool is_full() const { return rooms_.size() >= context_.limits.rooms; }
  std::size_t matches_running() const;
  // The liveliest first.
  std::vector<RoomSummary> public_rooms(std::size_t most) const;

 private:
  struct Entry {
    std::unique_ptr<Room> room;
    std::uint64_t offset = 0;  // added to the beat, so that rooms take turns
  };

  void prefetch_after(std::ptrdiff_t index) const;

  void drop_abandoned();

  RoomContext context_;
  std::vector<Entry> rooms_;
  std::vector<const Entry*> due_;  // spares an allocation for each tick
  std::map<std::string, Room*> by_code_;
  std::uint64_t beat_ = 0;
  std::uint64_t rooms_made_ = 0;
};

}  // namespace hopline::server
