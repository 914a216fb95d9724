// The part of a room that tells its members and spectators what happens: views, gestures, a match's start and
// end, and snapshots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/snapshot_sender.hpp"

namespace hopline::server {

// `beat` counts the server's ticks, from a different start for each room, which spreads the sending.
class Broadcast {
 public:
  Broadcast(const Roster& roster, SnapshotBuffers& buffers, Journal& journal)
      : roster_(roster), buffers_(buffers), journal_(journal) {}

  void add_watcher(Peer& peer) { watchers_.push_back(&peer); }
  void remove_watcher(const Peer& peer) { std::erase(watchers_, &peer); }
  const std::vector<Peer*>& watchers() const { return watchers_; }
  // The members who are connected, and the spectators.
  std::vector<Peer*> audience() const;

  // Everyone is due a new view.
  void view_changed();
  bool has_view_changed() const { return members_behind_; }
  bool has_watcher_count_changed() const { return watchers_shown_ != watchers_.size(); }
  void send_views(std::uint64_t beat, bool is_playing, const std::function<RoomView()>& make_view);
  void pass_on(const GestureSeen& seen, const Peer& sender, bool to_spectators) const;

  // A peer that lacks the match's rules is told nothing of it.
  static void tell_start(Peer& peer, const Match& match);
  static void tell_end(const Peer& peer, const Match& match);
  void send_snapshots(Match& match, std::uint64_t beat, Time now);

 private:
  std::uint64_t view_interval(bool is_playing) const;

  const Roster& roster_;
  SnapshotBuffers& buffers_;
  Journal& journal_;
  std::vector<Peer*> watchers_;
  std::size_t watchers_shown_ = 0;  // in the members' last view
  bool shown_as_playing_ = false;   // likewise
  bool members_behind_ = false;
  bool watchers_behind_ = false;
};

}  // namespace hopline::server
