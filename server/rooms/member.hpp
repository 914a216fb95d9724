// One connection's place in a room, or a bot's.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/contestant.hpp"
#include "server/rooms/gesture_limits.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {

struct Player {
  Participant shown;
  PlayerId id = 0;
  std::string given_name;
};

struct Member {
  MemberId id = 0;
  Peer* peer = nullptr;         // none for a bot, or while its place is held
  std::vector<SeatId> seats;    // in the room's latest match
  std::vector<Player> players;  // one for each seat that it is to have
  std::optional<Skill> pilot;   // one of the server's own bots
  bool is_bot = false;          // that, or a client that says so
  bool is_owner = false;        // it runs this server
  Secret token{};
  std::shared_ptr<Badge> badge;  // none for one of the server's own bots

  GestureLimits gestures;

  // Of its latest connection:
  Ip subscriber;  // the place counts against it
  Dialect dialect{protocol_version};
  std::vector<GameVersion> games;

  bool ready = false;
  bool wants_next = false;   // it is out of the match in progress, and ready for another
  bool is_silent = false;    // its link is open, but a match is going on without it
  bool is_expected = false;  // it is between two connections through no fault of its own, and counts as there
  bool lacks_result = false;     // it was away at the last match's end, and has not been heard from since
  bool has_walked_away = false;  // it pressed nothing in the last match, and has given no command since
  Time active_at;                // its last command, or when its link dropped

  // What a television goes by, having no players.
  const std::string& name() const { return badge->names().front().shown; }

  std::string shown_for(const std::string& given) const {
    return badge ? badge->name_for(given).shown : given;
  }

  bool is_human() const { return !pilot; }
  bool is_connected() const { return peer != nullptr; }
  bool is_held() const { return is_human() && !is_connected() && !is_expected; }

  bool is_television() const { return players.empty(); }
  // A match would wait for it to be ready.
  bool is_here_to_play() const { return (is_connected() || is_expected) && !is_television(); }

  std::uint32_t rules_version_of(std::string_view game) const {
    return pilot ? any_rules : rules_version_in(games, dialect, game);
  }
};

}  // namespace hopline::server
