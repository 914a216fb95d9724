#include "server/rooms/broadcast.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "common/protocol/dialect.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/snapshot_sender.hpp"

namespace hopline::server {
namespace {

// Spectators can be a thousand, so they get fewer views than a fidgeting player could cause.
constexpr std::uint64_t watcher_view_ticks = 30;
// A crowd's view is long, and in a match it says little but who has gone.
constexpr std::uint64_t crowd_match_view_ticks = std::uint64_t{5} * ticks_per_second;

std::vector<SeatId> seats_of_bots(const Match& match) {
  std::vector<SeatId> seats;
  for (SeatId seat = 0; seat < match.setup().seats; ++seat) {
    if (match.is_bot(seat)) seats.push_back(seat);
  }
  return seats;
}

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

// In ticks.
std::uint64_t Broadcast::view_interval(bool is_playing) const {
  if (!roster_.is_a_crowd()) return ticks_per_packet;
  return is_playing && shown_as_playing_ ? crowd_match_view_ticks : watcher_view_ticks;
}

void Broadcast::send_views(std::uint64_t beat, bool is_playing, const std::function<RoomView()>& make_view) {
  const std::uint64_t interval = view_interval(is_playing);
  const bool to_members = members_behind_ && beat % interval == 0;
  const bool to_watchers = watchers_behind_ && beat % std::max(interval, watcher_view_ticks) == 0;

  if (to_watchers) watchers_behind_ = false;
  if (to_members) {
    members_behind_ = false;
    shown_as_playing_ = is_playing;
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

void Broadcast::pass_on(const GestureSeen& seen, const Peer& sender, bool to_spectators) const {
  SharedFrame frame(seen);
  for (const Peer* peer : audience()) {
    if (peer == &sender || !peer->dialect.has<GestureSeen>()) continue;
    if (to_spectators || peer->member != 0) peer->transport->send(frame.in(peer->dialect));
  }
}

void Broadcast::tell_start(Peer& peer, const Match& match) {
  peer.follows_match = peer.can_play(match.setup());
  peer.reached.reset();
  peer.pinged_at.reset();
  if (!peer.follows_match) return;

  ++peer.match;
  peer.send(
      MatchStart{peer.match, match.id(), match.setup(), match.players(), peer.seats, seats_of_bots(match)});

  // The first state follows from the setup.
  if (peer.wants_small_snapshots && match.tick() == 0) peer.reached = 0;
}

void Broadcast::tell_end(const Peer& peer, const Match& match) {
  if (peer.follows_match) peer.send(MatchEnd{peer.match, match.tick(), match.simulation().saved()});
}

// Members are served on one tick of three. A crowd of spectators is spread over all three.
void Broadcast::send_snapshots(Match& match, std::uint64_t beat, Time now) {
  const auto turn = static_cast<std::size_t>(beat % ticks_per_packet);
  const bool is_members_turn = turn == 0;
  if (!is_members_turn && watchers_.size() <= turn) return;

  SnapshotSender sender(match, buffers_, journal_, now);
  for (const Member& member : roster_.members()) {
    if (is_members_turn && member.peer) sender.send_to(*member.peer);
  }
  for (std::size_t index = turn; index < watchers_.size(); index += ticks_per_packet)
    sender.send_to(*watchers_[index]);
}

}  // namespace hopline::server
