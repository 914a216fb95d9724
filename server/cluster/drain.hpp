// How one server of many stops: it hands its lobbies on, lets its matches and those that it bridges end, and
// sends everyone who is left to the others.
#pragma once

#include <cstdint>
#include <optional>

#include "common/codec/bytes.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/courier.hpp"
#include "server/cluster/neighbours.hpp"
#include "server/cluster/switchboard.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

class Drain {
 public:
  Drain(Hub& hub, Neighbours& neighbours, Switchboard& switchboard, Courier& courier)
      : hub_(hub), neighbours_(neighbours), switchboard_(switchboard), courier_(courier) {}

  // It begins when the hub drains.
  void tick(Time now);

  // Nothing that is going on would be cut short by leaving.
  bool is_quiet(Time now) const;
  // Lobbies go even if no server is there to take them, and wait in the database for one.
  void leave(Time now);
  bool has_left() const { return has_left_; }

  std::uint64_t rooms_moved() const { return rooms_moved_; }

 private:
  void begin(Time now);
  bool has_lobbies() const;
  bool can_move(const Room& room, Time now) const;
  void move_lobbies(Time now);
  void move(Room& room, ServerId next, Time now);
  void note_parking(std::optional<bool> is_parked, ByteView parcel, Time now);
  void finish(Time now);

  Hub& hub_;
  Neighbours& neighbours_;
  Switchboard& switchboard_;
  Courier& courier_;

  std::optional<Time> began_at_;
  std::optional<Time> leaves_by_;
  Time next_step_;
  bool has_left_ = false;
  std::uint64_t rooms_moved_ = 0;
};

}  // namespace hopline::server
