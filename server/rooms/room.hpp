// A room: a lobby, its matches one after another, and those who watch them.
#pragma once

#include <deque>

#include "server/rooms/journal.hpp"
#include "server/rooms/starter.hpp"

namespace hopline::server {

struct RoomPlan {
  std::string code;
  const ModeInfo* mode = nullptr;
  Setup setup;  // but for its seed and seats
  std::optional<std::uint64_t> seed;
  bool is_private = false;
  std::size_t start_at = 0;
};

// What all rooms share.
struct RoomContext {
  const Limits& limits;
  Journal& journal;
  Entropy& entropy;
  bool draining = false;  // no new match starts
  Snapshot snapshot;      // these two spare an allocation for each packet
  Bytes frame;
};

Refusal draining_refusal();

class Room {
 public:
  Room(RoomPlan plan, RoomContext& context);

  // Coming and going.
  void seat(Peer& peer, Time now);
  void add_bot(Skill skill);
  void watch(Peer& peer, Time now);
  bool rejoin(Peer& peer, const Secret& token, Time now);
  void leave(Peer& peer);
  // Its link has gone; a member's place is held for it.
  void drop(Peer& peer, Time now);
  void close(const Refusal& why);

  void receive(const Peer& peer, const Inputs& inputs, Time now);
  void receive(const Peer& peer, const Pause& pause, Time now);
  void receive(const Peer& peer, const Command& command, Time now);
  void receive(const Peer& peer, const AskInputs& ask) const;

  // `beat` counts the server's ticks, from a different start for each room, which spreads the snapshots.
  void tick(std::uint64_t beat, Time now);

  const RoomPlan& plan() const { return plan_; }
  bool is_playing() const { return playing_; }
  bool is_running() const { return playing_ && !match_->is_waiting(); }
  bool is_abandoned() const { return roster_.count(&Member::is_human) == 0; }
  bool has_free_seat() const { return roster_.size() < plan_.mode->most_seats; }
  bool has_kicked(const Peer& peer) const;
  std::size_t members() const { return roster_.size(); }
  std::size_t watchers() const { return watchers_.size(); }
  RoomSummary summary() const;

 private:
  // Who is here (room.cpp).
  void attach(Peer& peer, Member* member, Time now);
  void remove(MemberId id);
  void obey_host(const Command& command, Time now);
  void kick(MemberId id);
  void set_option(std::size_t index, int value);
  void keep_house(Time now);
  void send_views(bool to_watchers, Time now);
  RoomView view(Time now) const;
  void for_each_peer(const auto& visit) const {
    for (const Member& member : roster_.members()) {
      if (member.peer) visit(*member.peer);
    }
    for (Peer* watcher : watchers_) visit(*watcher);
  }

  // Its matches (room_match.cpp).
  void start_match(Time now);
  void play(std::uint64_t beat, Time now);
  void end_match(Time now);
  void announce_start(Peer& peer) const;
  void announce_end(const Peer& peer) const;
  void send_snapshots(std::size_t third, Time now);

  RoomPlan plan_;
  RoomContext& context_;
  Roster roster_;
  Starter starter_;
  std::vector<Peer*> watchers_;
  std::deque<std::pair<Ip, std::string>> kicked_;
  std::optional<Match> match_;  // kept after its end, for a seat that comes back too late
  std::vector<bool> bots_;
  bool playing_ = false;
  bool changed_ = false;  // everyone is due a new view
  bool watchers_behind_ = false;
  std::size_t watchers_shown_ = 0;
  Duration held_up_{};
};

}  // namespace hopline::server
