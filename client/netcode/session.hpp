// A client's stay on one server: joining, the room, its matches, and coming back after a broken link.
// It has no socket and no clock, so tests run it as it is over a simulated network.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "client/netcode/blind_driver.hpp"
#include "client/netcode/channel.hpp"
#include "client/netcode/itinerary.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/server_records.hpp"
#include "client/netcode/transport.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// With every game that this release has.
Hello make_hello(Participant player, bool bot, std::string password);

struct SessionPlan {
  Credentials credentials;
  MakeController make_controller = make_pilot;
  MakeTape make_tape;  // if set, a seat is played blind
  std::function<void(const LiveMatch&)> on_match_over;
  bool records = false;
  std::optional<Keyring> keyring;  // with none, it is a guest
};

class Session {
 public:
  enum class Status : std::uint8_t { connecting, connected, reconnecting, ended };

  Session(SessionPlan plan, Dial dial, Time now);

  // Takes in what has come, plays what is due, and sends.
  void update(Time now) { run(true, now); }
  // The same, for a player who cannot see the game. Nothing is played, so their seat is away.
  void doze(Time now) { run(false, now); }
  // Only sends, for a seat that is played blind and need not hear every snapshot as it comes.
  void speak(Time now);
  // For that: each finds in the cache what the one before it has asked for.
  void prefetch_itself() const;
  void prefetch_its_parts() const;
  void prefetch_its_link() const;

  // A spectator who names no room is moved on from match to match.
  void join(const Join& join);
  // Before it has connected: the join is only for if this place is no longer held.
  void resume(const Joined& place);
  // Who plays here, from the next match on. It may be called in every frame. With nobody, a host's screen is
  // the television.
  void set_players(const std::vector<Participant>& players);
  // Release 1's servers know nothing of changing players or games, of cups or of gestures.
  bool has_parties() const { return protocol_ > 1; }
  void leave();
  void send(const auto& message) {
    if (can_send()) channel_->send(message);
  }

  Status status() const { return status_; }
  // Why the session has ended, or is in no room.
  const std::optional<Refusal>& problem() const { return problem_; }
  bool is_roaming() const { return request_ && request_->intent == Intent::watch && request_->room.empty(); }

  // Of the key that the server showed, even if that was refused.
  const std::string& fingerprint() const { return fingerprint_; }
  const std::string& public_address() const { return public_address_; }
  const Whereabouts& whereabouts() const { return whereabouts_; }
  const std::optional<Joined>& place() const { return place_; }
  const std::optional<RoomList>& room_list() const { return room_list_; }
  const std::optional<Boards>& boards() const { return boards_; }
  const std::optional<RoomView>& room() const { return room_; }
  ServerRecords& records() { return records_; }
  const ServerRecords& records() const { return records_; }

  // What has come since each was last asked for.
  std::vector<GestureSeen> take_gestures() { return std::exchange(gestures_, {}); }
  std::optional<WouldLeaveOut> take_warning() { return std::exchange(warning_, std::nullopt); }
  // Nothing for a spectator.
  const MemberView* me() const;
  MemberId own_id() const { return me() ? me()->id : 0; }
  bool is_host() const { return me() != nullptr && me()->id == room_->host; }
  // In the room's next match. Neither a spectator nor a television has.
  bool has_seat() const { return me() != nullptr && !me()->is_television; }
  bool is_television() const { return me() != nullptr && me()->is_television; }
  // The latest, which stays after its end, unless this is a spectator who missed that.
  LiveMatch* match() { return match_.get(); }
  const LiveMatch* match() const { return match_.get(); }

  const Channel* channel() const { return channel_ ? &*channel_ : nullptr; }
  bool played_on_udp() const { return udp_majority_ + (channel_ ? channel_->udp_majority() : 0) > 0; }
  int reconnects() const { return reconnects_; }

 private:
  void on(const Welcome& welcome, Time now);
  void on(const Refusal& refusal, Time now);
  void on(const Joined& joined, Time now);
  void on(const RoomView& view, Time now);
  void on(const MatchStart& start, Time now);
  void on(const Snapshot& snapshot, Time now);
  void on(const SmallSnapshot& snapshot, Time now);
  void on(const MatchEnd& end, Time now);
  void on(const RoomList& list, Time now);
  void on(const CommittedInputs& piece, Time now);
  void on(const Boards& boards, Time now);
  void on(const GestureSeen& seen, Time now);
  void on(const WouldLeaveOut& warning, Time now);
  void on(const SignedIn& signed_in, Time now);
  void on(const Redirect& redirect, Time now);
  void on(const auto& message, Time /*now*/) { records_.take(message); }

  void run(bool plays, Time now);
  bool asks_again_after(const Refusal& refusal) const;
  void listen(Time now);
  void end(const Refusal& why);
  void ask_for_inputs(Time now);
  void send_play(bool plays, Time now);
  void send_blind_inputs(BlindDriver& blind, bool are_overdue, Time now);
  void send_inputs(std::span<Inputs> inputs, bool are_overdue, Time now);
  void send_pause(std::optional<Pause> pause);
  std::unique_ptr<LiveMatch> follow(const MatchStart& start) const;
  void note_waiting(Time now);
  void roam(Time now);
  void ask_for_place();
  void note_answered(bool has_place = false);
  void send_request();
  void call(Time now);
  bool can_send() const { return channel_ && channel_->is_open(); }
  void forget_missed_match();
  void lose_link(const Refusal& trouble, Time now);
  bool is_in_match() const { return room_ && match_ && !match_->is_over(); }

  // What every packet needs comes first, to share a cache line.
  Status status_ = Status::connecting;
  std::unique_ptr<LiveMatch> match_;
  std::optional<Channel> channel_;

  SessionPlan plan_;
  Itinerary itinerary_;
  std::optional<Refusal> problem_;
  std::uint32_t protocol_ = oldest_protocol_version;
  std::string fingerprint_;
  std::string public_address_;
  Whereabouts whereabouts_;
  std::optional<Time> lost_at_;  // until it has its place back, or has been refused
  Time redial_at_;
  int reconnects_ = 0;
  int udp_majority_ = 0;  // of earlier channels

  std::optional<Join> request_;
  std::optional<std::vector<Participant>> told_players_;  // to this room, on this connection
  std::optional<Joined> place_;
  std::optional<Time> roam_at_;
  std::optional<RoomView> room_;
  std::optional<RoomList> room_list_;
  std::optional<Boards> boards_;
  std::vector<GestureSeen> gestures_;
  std::optional<WouldLeaveOut> warning_;
  ServerRecords records_;
};

}  // namespace hopline::client
