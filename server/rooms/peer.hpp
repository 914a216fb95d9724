// One connected client: who it is, where it is, and how to reach it.
#pragma once

#include "common/protocol/frames.hpp"
#include "common/protocol/stream.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/udp_path.hpp"

namespace hopline::server {

class Room;

struct Peer {
  ConnectionId id = 0;
  std::optional<UdpPath> path;  // once it has been welcomed
  bool wants_udp = false;
  bool closed = false;

  Room* room = nullptr;
  MemberId member = 0;         // 0 for a spectator
  std::optional<SeatId> seat;  // in the room's match
  std::uint32_t match = 0;     // how many it has been told of

  Allowance messages;
  Time heard_at;
  Time asked_at;  // when it last did more than keep the connection alive
  std::uint16_t round_trip_ms = 0;

  Ip ip;
  std::shared_ptr<Stream> stream;
  FrameStream frames{largest_client_frame};
  Hello hello;

  bool is_welcomed() const { return path.has_value(); }

  void send(const auto& message) const { stream->send(frame_of(message)); }

  // By UDP where that works, otherwise by TCP.
  void send_snapshot(ByteView frame) {
    const bool by_udp = wants_udp && path->is_proven() && frame.size() <= largest_datagram_payload;
    by_udp ? path->send(frame) : stream->send_latest(frame);
  }

  std::uint32_t rules_version_of(std::string_view game) const {
    const auto found = std::ranges::find(hello.games, game, &GameVersion::game);
    return found == hello.games.end() ? 0 : found->rules_version;
  }
};

}  // namespace hopline::server
