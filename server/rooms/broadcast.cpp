#include "server/rooms/broadcast.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "common/protocol/dialect.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {
namespace {

// Spectators can be a thousand, so they get fewer views than a fidgeting player could cause.
constexpr std::uint64_t watcher_view_ticks = 30;

}  // namespace

std::vector<Peer*> Broadcast::audience() const {
  std::vector<Peer*> peers;
  for (const Member& member : roster_.members()) {
    if (member.peer) peers.push_back(member.peer);
  }

  peers.insert(peers.end(), watchers_.begin(), watchers_.end());
  return peers;
}

void Broadcast::view_changed() {
  members_behind_ = true;
  watchers_behind_ = true;
}

void Broadcast::send_views(std::uint64_t beat, const std::function<RoomView()>& make_view) {
  const bool to_members = members_behind_ && beat % ticks_per_packet == 0;
  const bool to_watchers = watchers_behind_ && beat % watcher_view_ticks == 0;

  if (to_watchers) watchers_behind_ = false;
  if (to_members) {
    members_behind_ = false;
    watchers_shown_ = watchers_.size();
  }

  const bool has_reader = to_members || (to_watchers && !watchers_.empty());
  if (!has_reader) return;

  SharedFrame view(make_view());
  for (const Peer* peer : audience()) {
    const bool is_due = peer->member == 0 ? to_watchers : to_members;
    if (is_due) peer->transport->send(view.in(peer->dialect));
  }
}

void Broadcast::tell_start(Peer& peer, const Match& match) {
  peer.follows_match = peer.can_play(match.setup());
  if (!peer.follows_match) return;

  ++peer.match;
  peer.send(MatchStart{peer.match, match.id(), match.setup(), match.players(), peer.seats});
}

void Broadcast::tell_end(const Peer& peer, const Match& match) {
  if (peer.follows_match) peer.send(MatchEnd{peer.match, match.tick(), match.simulation().saved()});
}

// Members are served on one tick of three. A crowd of spectators is spread over all three.
void Broadcast::send_snapshots(Match& match, std::uint64_t beat, Time now) {
  const auto turn = static_cast<std::size_t>(beat % ticks_per_packet);
  const bool is_members_turn = turn == 0;
  if (!is_members_turn && watchers_.size() <= turn) return;

  match.describe(buffers_.snapshot, now);
  for (const Member& member : roster_.members()) {
    if (is_members_turn && member.peer) send_snapshot(*member.peer, match);
  }
  for (std::size_t index = turn; index < watchers_.size(); index += ticks_per_packet)
    send_snapshot(*watchers_[index], match);
}

void Broadcast::send_snapshot(const Peer& peer, Match& match) {
  if (!peer.follows_match) return;

  Snapshot& snapshot = buffers_.snapshot;
  snapshot.match = peer.match;
  snapshot.seats.clear();
  for (const SeatId seat : peer.seats) snapshot.seats.push_back(match.take_report(seat));

  buffers_.frame.clear();
  peer.dialect.append_frame(buffers_.frame, snapshot);
  peer.send_snapshot(buffers_.frame);
}

}  // namespace hopline::server
