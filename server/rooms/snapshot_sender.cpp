#include "server/rooms/snapshot_sender.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "common/codec/bytes.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {

SnapshotSender::SnapshotSender(Match& match, SnapshotBuffers& buffers, Journal& journal, Time now)
    : match_(match), buffers_(buffers), journal_(journal), now_(now) {
  match.describe(buffers.whole, now);
  match.describe(buffers.small, now);

  buffers.small.check = match.check(buffers.whole.state);
  buffers.whole.state.clear();
}

void SnapshotSender::send_to(Peer& peer) {
  if (!peer.follows_match) return;

  const bool is_small = peer.reached && match_.changes().reaches_back_to(*peer.reached);
  const bool is_rationed = is_small && match_.setup().seats <= most_seats_in_a_race;
  if (is_rationed && !peer.ration.has(now_)) return;

  buffers_.frame.clear();
  if (is_small) {
    frame_small(peer, *peer.reached);
  } else {
    frame_whole(peer);
  }

  const bool has_gone = send_by_udp(peer);
  if (!has_gone) send_on_stream(peer, !is_small);
  if (has_gone && is_rationed) peer.ration.spend(buffers_.frame.size(), now_);
}

void SnapshotSender::frame_small(const Peer& peer, Tick first) {
  SmallSnapshot& small = buffers_.small;
  address(small, peer);
  small.ticks = small.tick - first;
  match_.changes().copy_since(first, small.changes);

  peer.dialect.append_frame(buffers_.frame, small);
}

void SnapshotSender::frame_whole(const Peer& peer) {
  Snapshot& whole = buffers_.whole;
  if (whole.state.empty()) match_.simulation().save(whole.state);

  address(whole, peer);
  whole.held = peer.wants_small_snapshots ? match_.changes().held() : Bytes();

  peer.dialect.append_frame(buffers_.frame, whole);
}

void SnapshotSender::address(SnapshotHead& head, const Peer& peer) {
  head.match = peer.match;
  head.seats.clear();
  for (const SeatId seat : peer.seats) match_.report(seat, head.seats.emplace_back());
}

// A pong that shares the datagram saves one in twenty.
bool SnapshotSender::send_by_udp(Peer& peer) {
  if (!peer.wants_udp) return false;

  Bytes& frames = buffers_.frame;
  const std::size_t snapshot_size = frames.size();
  if (peer.pinged_at) {
    const Duration held = now_ - *peer.pinged_at;
    peer.dialect.append_frame(frames,
                              Pong{peer.ping_stamp, static_cast<std::uint16_t>(milliseconds_in(held))});
  }

  const bool has_gone = peer.transport->send_datagram(frames);
  if (has_gone) peer.pinged_at.reset();
  frames.resize(snapshot_size);
  return has_gone;
}

// What goes on a stream is sure to come, so the next snapshot builds on it, and it must not be replaced.
// If the reader is behind, a later one makes up for this.
void SnapshotSender::send_on_stream(Peer& peer, bool is_whole) {
  if (!peer.wants_small_snapshots) {
    peer.transport->send_latest(buffers_.frame);
  } else if (peer.transport->is_backed_up()) {
    return;
  } else {
    peer.transport->send(buffers_.frame);
    peer.reached = match_.tick();
  }

  if (is_whole && buffers_.frame.size() > largest_datagram_payload) journal_.outgrew_datagram();
}

void note_reached(Peer& peer, const Reached& reached, const Match& match) {
  if (!peer.wants_small_snapshots || reached.match != peer.match) return;

  if (!reached.tick) {
    peer.reached.reset();
  } else if (*reached.tick <= match.tick()) {
    peer.reached = std::max(peer.reached, reached.tick);
  }
}

}  // namespace hopline::server
