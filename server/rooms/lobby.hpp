// The part of a room that lasts from match to match: its members, what they will play next, and when.
// It sends nothing, and knows nothing of a match in progress.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/programme.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/starter.hpp"

namespace hopline::server {

class Lobby {
 public:
  // `options` are those of `choice`'s mode.
  Lobby(GameChoice choice, std::vector<int> options, std::size_t start_at, bool is_private);

  // Who may come in.
  bool has_mode_in_common(const Peer& peer) const;
  bool has_seats_for(const Peer& peer, std::size_t seats) const;
  bool has_kicked(const Peer& peer) const;

  // Coming and going. Each may change the rules that are played next.
  Member& admit(const Peer& peer, const std::vector<Participant>& companions, const Secret& token, Time now);
  void readmit(Member& member, const Peer& peer);
  void add_bot(Skill skill);
  void remove(MemberId id);
  void remember_kick(const Peer& peer);
  // As many of them as there are seats for.
  void set_players(Member& member, std::vector<Participant> players);

  // For all the people whom it suits.
  bool has_seats_in(const Programme& programme) const;
  // Every member must have that mode, and every person a seat in it. Bots that have none go.
  void change_to(GameChoice choice);
  void change_to(GameChoice choice, std::vector<int> options);
  // Nobody is ready any more.
  void ask_again();
  // Each game's, if everyone here could play it as the next of a cup.
  std::vector<GameChoice> races_in_common() const;

  // A value that the mode does not allow is ignored.
  void set_option(std::size_t index, int value);

  // From one match to the next.
  bool has_enough() const;
  void review_start(bool has_votes, Time now);
  void start_soon() { starter_.start_soon(); }
  bool is_due(Time now) const { return starter_.is_due(now); }
  // Gives up the seats that are only held, and seats everyone else.
  std::vector<Entrant> line_up();
  void reopen(Time now);

  // The newest rules that all its members have.
  GameChoice choice() const { return choice_; }
  const std::vector<int>& options() const { return options_; }
  std::optional<std::uint8_t> seconds_left(Time now) const { return starter_.seconds_left(now); }
  Roster& roster() { return roster_; }
  const Roster& roster() const { return roster_; }

 private:
  friend struct ParcelFormat;
  // By address and name together, so that a kick does not shut out a whole household.
  using Kicked = std::pair<Ip, std::string>;
  static Kicked as_kicked(const Peer& peer) { return {peer.ip.subscriber(), peer.hello.player.name}; }

  std::uint32_t rules_version_of(const Peer& peer) const { return peer.rules_version_of(choice_.game->id); }
  std::optional<GameChoice> choice_with(std::uint32_t rules_version, std::size_t more_seats) const;
  void review_rules();

  Roster roster_;
  Starter starter_;
  GameChoice choice_;
  std::vector<int> options_;
  std::deque<Kicked> kicked_;
};

}  // namespace hopline::server
