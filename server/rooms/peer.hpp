// One connected client: who it is, where it is, and how to reach it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/allowance.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/gesture_limits.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/snapshot_ration.hpp"
#include "server/rooms/transport.hpp"

namespace hopline::server {

class Room;

// The newest that a client can play, or 0 if it lacks the game.
inline std::uint32_t rules_version_in(const std::vector<GameVersion>& games, Dialect dialect,
                                      std::string_view game) {
  const auto found = std::ranges::find(games, game, &GameVersion::game);
  return found == games.end() ? 0 : std::min(found->rules_version, dialect.newest_rules());
}

// How a client has come. A bridge is from another server, which it has reached in one of the other ways.
enum class Way : std::uint8_t { tls, websocket, bridge };

// What every packet needs comes first, to share a cache line.
struct Peer {
  PeerId id = 0;
  Dialect dialect{oldest_protocol_version};  // until its hello says more
  bool welcomed = false;
  bool wants_udp = false;
  bool wants_small_snapshots = false;
  bool closed = false;
  bool is_elsewhere = false;  // this server bridges it to its room on another
  std::shared_ptr<Transport> transport;

  Room* room = nullptr;
  MemberId member = 0;          // 0 for a spectator
  std::vector<SeatId> seats;    // in the room's match
  std::uint32_t match = 0;      // how many it has been told of
  bool follows_match = false;   // the last of those is the room's
  std::optional<Tick> reached;  // it has that match's state at this tick, or will once its stream is read
  SnapshotRation ration;

  // A ping whose answer waits for the next snapshot.
  std::uint32_t ping_stamp = 0;
  std::optional<Time> pinged_at;

  Allowance messages;
  Time heard_at;
  Time asked_at;  // when it last did more than keep the connection alive
  std::uint16_t round_trip_ms = 0;

  Ip ip;
  Way way = Way::tls;
  bool is_owner = false;    // it runs this server
  bool is_roaming = false;  // it watches its room only because that was live
  FrameStream frames{largest_client_frame};
  Hello hello;
  std::shared_ptr<Badge> badge;
  int enquiries = 0;           // that wait for an answer
  bool has_new_names = false;  // which the registry has yet to be asked about
  std::string explained_name;  // it has been told why this one is not shown as it is
  GestureLimits gestures;

  // It is this server's to list, and to tell things to.
  bool is_client() const { return welcomed && !closed && !is_elsewhere; }

  void prefetch_for_packet() const { prefetch_from(id, ip); }

  void send(const auto& message) const { transport->send(dialect.frame_of(message)); }

  std::uint32_t rules_version_of(std::string_view game) const {
    return rules_version_in(hello.games, dialect, game);
  }

  bool can_play(const Setup& setup) const { return rules_version_of(setup.game) >= setup.rules_version; }
};

}  // namespace hopline::server
