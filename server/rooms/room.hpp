// A room: a lobby, its matches one after another, perhaps as a cup, and a broadcast of it all. This ties them
// together.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/broadcast.hpp"
#include "server/rooms/cup.hpp"
#include "server/rooms/gesture_limits.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/lobby.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/pace.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/programme.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/snapshot_sender.hpp"
#include "server/rooms/standstills.hpp"

namespace hopline::server {

// What its maker asked for, which never changes.
struct RoomPlan {
  std::string code;
  std::optional<std::uint64_t> seed;  // none: a fresh one for each match
  bool is_private = false;
  std::size_t start_at = 0;
  std::uint64_t number = 0;  // counts up on a server; it stands for a private room's code in the log
};

// What all rooms share.
struct RoomContext {
  const Limits& limits;
  Journal& journal;
  Entropy& entropy;
  bool draining = false;    // no new match starts
  bool has_others = false;  // servers, to which a lobby can move
  SnapshotBuffers buffers;
  std::vector<std::string> reserved_codes;  // for new rooms; no other server will use them
};

Refusal draining_refusal();
Refusal seat_gone_refusal();
Refusal nothing_live_refusal();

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
  // Its link is about to go, and it will be back on another at once.
  void expect_back(Peer& peer, Time now);
  // Gives up a place that has no peer.
  void remove(MemberId id);
  void release_places_of(const BanList& bans);
  void close(const Refusal& why);
  // The last match stays behind when a room moves, so those who have missed its end cannot come along.
  bool owes_a_result() const;
  void release_those_owed_a_result();
  // It goes on elsewhere, so nobody is told anything.
  void vacate();

  // Names (room_names.cpp).
  void review_names();
  void rename(const Renaming& renaming);

  // Among its members, or else in its latest match.
  std::optional<Person> person_shown_as(const std::string& name) const;

  void receive(const Peer& peer, const Command& command, Time now);
  void receive(const Peer& peer, const Inputs& inputs, Time now);
  void receive(const Peer& peer, const Pause& pause, Time now);
  void receive(Peer& peer, const Reached& reached) const;
  void receive(const Peer& peer, const AskInputs& ask) const;
  void receive(const Peer& peer, const SetPlayers& set, Time now);
  void receive(const Peer& peer, const ChooseGame& wish, Time now);
  void receive(const Peer& peer, const Vote& vote, Time now);
  void receive(Peer& peer, Gesture gesture, Time now);

  // For a peer's packet, and for a room's turn. Each finds in the cache what the one before it has asked for.
  static void prefetch_for_packet(const Peer& peer);
  static void prefetch_match_of(const Peer& peer);
  static void prefetch_seats_of(const Peer& peer);
  void prefetch_itself() const;
  void prefetch_its_match() const;
  void prefetch_its_parts() const;
  void prefetch_its_seats() const;
  void prefetch_its_links() const;

  // A fault in a game's rules closes this room, and no other.
  void tick(std::uint64_t beat, Time now);

  const RoomPlan& plan() const { return plan_; }
  const Lobby& lobby() const { return lobby_; }
  std::vector<Peer*> audience() const { return broadcast_.audience(); }
  std::size_t watchers() const { return broadcast_.watchers().size(); }
  bool is_playing() const { return playing_; }
  // It is playing, and the match really goes on.
  bool is_running() const { return playing_ && pace_.is_kept() && !match_->is_waiting(); }
  Time ran_at() const { return pace_.kept_at(); }
  bool is_past_countdown() const { return playing_ && match_->tick() > 0; }
  // In the latest match, with any of its seats.
  bool has_pressed(const Member& member) const;
  // A running match is something to do for all but those who sit through a race and press nothing. A
  // television has something to do while anyone is there to play.
  bool occupies(const Peer& peer) const;
  bool is_abandoned() const { return std::ranges::none_of(lobby_.roster().members(), &Member::is_human); }
  // It has the rules of the match in progress, or else some that the next could be played by.
  bool can_be_shown_to(const Peer& peer) const;
  // Quick match may send people here, and not those who lack its cup.
  bool is_open_to_strangers() const;
  bool has_cup() const { return cup_.has_value(); }
  RoomSummary summary() const;

 private:
  friend struct ParcelFormat;

  // Who has a seat in the latest match. It outlasts their member, so that they keep what they have earned.
  struct Runner {
    std::shared_ptr<Badge> badge;  // none for one of the server's own bots
    std::string given_name;
    std::string used_name;
    bool is_companion = false;
    std::optional<Flow> flow;  // when it left: what those who stay then do is not its fault

    Person person() const { return badge ? badge->person(used_name, is_companion) : Person{}; }
  };

  void note_runners(const std::vector<Entrant>& entrants);
  void change_badge(Member& member, Peer& peer);
  std::vector<Person> people_in_match() const;
  std::vector<Flow> flows() const;

  // Coming and going (room_members.cpp).
  void attach(Peer& peer, Member* member, Time now);
  void detach(Peer& peer);
  void note_dropped(Member& member, Time now);
  void dismiss(Peer& peer, const Refusal& why);
  void kick(MemberId id);
  Duration hold_for(const Member& member) const;
  void release_expired_places(Time now);
  void release_hoarded_place(std::size_t seats_wanted);
  void review_silence(Time now);
  void send_roamers_on();
  Refusal lacks_rules(const Peer& peer) const;

  // Who plays, and what (room_choices.cpp).
  void make_television(MemberId id);
  void leave_out_of(const Programme& programme);
  void change_to(const Programme& programme);

  // Its cup (room_cup.cpp).
  bool is_voting() const { return cup_ && cup_->is_voting(); }
  void begin_cup(int races);
  void review_cup();
  void choose_cup_race();
  void end_cup_race();

  // Gestures (room_gestures.cpp).
  bool has_pond() const;
  void pass_on_for_spectator(Peer& peer, const Gesture& gesture, Time now);
  void pass_on_for_player(Member& member, Gesture gesture, Time now);

  // From one match to the next (room.cpp).
  Member* note_activity(const Peer& peer, Time now);
  bool would_cut_others_short() const;
  void obey_host(const Command& command, Time now);
  void set_ready(Member& member, bool is_ready) const;
  void start_if_due(Time now);
  void start_match(Time now);
  void put_off_start(Time now);
  void announce_match();
  Setup next_setup(std::size_t seats) const;
  void play(std::uint64_t beat, Time now);
  bool is_played_out() const;
  bool has_run_too_long(Time now) const;
  Refusal too_long_refusal() const;
  void end_match(Time now);
  bool is_worth_keeping(Time now) const;
  void record_match();
  void limit_hold_up(Time now);
  void every_second(Time now);
  RoomView view(Time now) const;

  RoomContext& context_;
  Pace pace_;
  Standstills standstills_;
  Lobby lobby_;
  Broadcast broadcast_;
  bool playing_ = false;
  std::unique_ptr<Match> match_;  // kept after its end, for a seat that comes back too late
  RoomPlan plan_;
  Duration latecomer_held_up_{};
  std::optional<Cup> cup_;
  std::uint32_t cups_begun_ = 0;
  RoomGestures gestures_;
  std::vector<Runner> runners_;
};

}  // namespace hopline::server
