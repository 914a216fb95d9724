// Sends one moment of a match to any number of peers, each in the smallest form that it can use.
#pragma once

#include "common/codec/bytes.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {

// Shared by all rooms, to spare some allocations for each packet.
struct SnapshotBuffers {
  Snapshot whole;
  SmallSnapshot small;
  Bytes frame;
};

class SnapshotSender {
 public:
  SnapshotSender(Match& match, SnapshotBuffers& buffers, Journal& journal, Time now);

  void send_to(Peer& peer);

 private:
  void frame_small(const Peer& peer, Tick first);
  void frame_whole(const Peer& peer);
  void address(SnapshotHead& head, const Peer& peer);
  bool send_by_udp(Peer& peer);
  void send_on_stream(Peer& peer, bool is_whole);

  Match& match_;
  SnapshotBuffers& buffers_;
  Journal& journal_;
  Time now_;
};

// A peer's word on what it has. It may be stale, or a lie.
void note_reached(Peer& peer, const Reached& reached, const Match& match);

}  // namespace hopline::server
