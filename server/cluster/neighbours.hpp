// One server among the others: it tells them of itself and its rooms each second, and knows what they last
// said.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/courier.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

// As a `Wish` and a `RoomCard` have them.
std::string kind_of(GameChoice choice);
std::string seed_text(std::optional<std::uint64_t> seed);

class Neighbours {
 public:
  // Of `own`, only who and where it is counts. The rest is the hub's to say.
  Neighbours(ServerCard own, Hub& hub, Courier& courier)
      : own_(std::move(own)), hub_(hub), courier_(courier) {}

  // Before the first tick, and waiting for the database.
  void introduce(Atlas& atlas);
  void tick(Time now);
  // For news that should not wait for the next heartbeat.
  void report_soon() { next_report_ = {}; }
  // Of a room that has just been made or joined.
  void report_on(const Room& room);

  // As it is just now.
  ServerCard own() const;
  ServerId own_id() const { return own_.id; }
  std::size_t count() const { return survey_.servers.size(); }

  // This one, unless it is well fuller than others. Nothing if none has room.
  std::optional<ServerCard> server_for_new_room() const;
  // Nothing if no match is live that it could be shown.
  std::optional<ServerCard> server_to_watch(const Peer& spectator) const;
  std::vector<RoomSummary> public_rooms(std::size_t most) const;

 private:
  RoomCard card_of(const Room& room) const;
  std::vector<RoomCard> all_cards() const;
  void report(Time now);
  void reserve_codes();

  ServerCard own_;
  Hub& hub_;
  Courier& courier_;

  Survey survey_;
  Time next_report_;
  bool is_reporting_ = false;
  bool is_reserving_ = false;
};

}  // namespace hopline::server
