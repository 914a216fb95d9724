// A room: a lobby, its matches one after another, and a broadcast of both. This ties the three together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/broadcast.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/lobby.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {

// What its maker asked for, which never changes.
struct RoomPlan {
  std::string code;
  std::optional<std::uint64_t> seed;  // none: a fresh one for each match
  bool is_private = false;
  std::size_t start_at = 0;
};

// What all rooms share.
struct RoomContext {
  const Limits& limits;
  Journal& journal;
  Entropy& entropy;
  bool draining = false;  // no new match starts
  SnapshotBuffers buffers;
};

Refusal draining_refusal();

class Room {
 public:
  Room(RoomPlan plan, GameChoice choice, std::vector<int> options, RoomContext& context);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  // Coming and going. The first three say why, if they do not let the peer in.
  std::optional<Refusal> seat(Peer& peer, const std::vector<Participant>& companions, Time now);
  std::optional<Refusal> watch(Peer& peer, Time now);
  std::optional<Refusal> rejoin(Peer& peer, const Secret& token, Time now);
  void add_bot(Skill skill) { lobby_.add_bot(skill); }
  void leave(Peer& peer);
  // Its link has gone; a member's place is held for it.
  void drop(Peer& peer, Time now);
  void close(const Refusal& why);

  void receive(const Peer& peer, const Command& command, Time now);
  void receive(const Peer& peer, const Inputs& inputs, Time now);
  void receive(const Peer& peer, const Pause& pause, Time now);
  void receive(const Peer& peer, const AskInputs& ask) const;

  // A fault in a game's rules closes this room, and no other.
  void tick(std::uint64_t beat, Time now);

  const RoomPlan& plan() const { return plan_; }
  const Lobby& lobby() const { return lobby_; }
  std::size_t watchers() const { return broadcast_.watchers().size(); }
  bool is_playing() const { return playing_; }
  bool is_running() const { return playing_ && !match_->is_waiting(); }
  bool is_abandoned() const { return lobby_.roster().count(&Member::is_human) == 0; }
  // It has the rules of the match in progress, or else some that the next could be played by.
  bool can_be_shown_to(const Peer& peer) const;
  RoomSummary summary() const;

 private:
  // Coming and going (room_members.cpp).
  void attach(Peer& peer, Member* member, Time now);
  void detach(Peer& peer);
  void dismiss(Peer& peer, const Refusal& why);
  void remove(MemberId id);
  void kick(MemberId id);
  void release_expired_place(Time now);
  Refusal lacks_rules(const Peer& peer) const;

  // From one match to the next (room.cpp).
  void obey_host(const Command& command, Time now);
  void start_if_due(Time now);
  void start_match(Time now);
  Setup next_setup(std::size_t seats) const;
  void play(std::uint64_t beat, Time now);
  bool has_run_too_long() const;
  void end_match(Time now);
  void every_second(Time now);
  RoomView view(Time now) const;

  RoomContext& context_;
  bool playing_ = false;
  std::optional<Match> match_;  // kept after its end, for a seat that comes back too late
  Lobby lobby_;
  Broadcast broadcast_;
  RoomPlan plan_;
  Duration latecomer_held_up_{};
};

Refusal seat_gone_refusal();

}  // namespace hopline::server
