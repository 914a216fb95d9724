// How screens open one another, without knowing what the other needs. A command line takes the same routes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "client/platform/room_observer.hpp"
#include "client/screens/question.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::client {

class Connection;

class Routes {
 public:
  virtual ~Routes() = default;

  // With no `server`, these three play on one of this client's own, where bots fill a race.
  virtual void open_start(const std::optional<Address>& server) = 0;
  virtual void open_game(const Game& game, const std::optional<Address>& server,
                         std::optional<std::uint64_t> seed) = 0;
  virtual void play(const std::optional<Address>& server, Join join) = 0;

  // A lobby of this client's own, for those on the sofa.
  virtual void play_party() = 0;

  // Back to a seat that an earlier run of the program had.
  virtual void resume(const RoomPlace& place) = 0;

  // Gives a player who has chosen no name a friendly one.
  virtual void name_newcomer() = 0;
  virtual void open_online() = 0;
  // An address with a room leads into it; one without leads to the server's list of rooms.
  virtual void open_address(const Address& address) = 0;
  // As a desktop hands it over, with no terminal to complain in: what is wrong with it is shown.
  virtual void open_link(const std::string& text) = 0;

  virtual void open_stats() = 0;
  // With the boards of `connection`'s server too, if one is given. That must outlive the screen.
  // `first_board` is an index into the modes of `games_in_menus()`.
  virtual void open_leaderboard(Connection* connection, std::size_t first_board) = 0;
  virtual void open_characters() = 0;
  virtual void open_missions() = 0;

  virtual void open_replays() = 0;
  // Throws if it does not match its own hashes.
  virtual void view_replay(const Replay& replay) = 0;
  // On the replay's own course. Throws if it is of a race. If that is today's daily course and a `server` is
  // given, it is played there, and so is ranked.
  virtual void race_ghost(const Replay& replay, const std::optional<Address>& server) = 0;

  virtual void open_settings() = 0;
  virtual void open_language() = 0;
  virtual void open_access() = 0;
  virtual void open_keys() = 0;
  virtual void open_credits() = 0;
  virtual void ask(Question question) = 0;

  // Each of the rest is only for a platform that can.
  virtual bool can_share_screen() const = 0;
  virtual void open_sofa(bool is_in_a_room) = 0;

  virtual bool can_host() const = 0;
  virtual void host(GameChoice race, std::uint16_t port, const std::string& room, std::uint8_t bots) = 0;

  // From the Online menu: on the usual port if that is free, and once the key has been read.
  virtual void host_as_usual() = 0;
  virtual bool can_search() const = 0;
  virtual void open_search() = 0;

  virtual bool can_transfer() const = 0;
  virtual void open_profile() = 0;
  virtual void ask_for_file() = 0;
  virtual bool can_go_full_screen() const = 0;

  virtual bool can_quit() const = 0;
  // Asks first, if that would disconnect anyone or lose anything.
  virtual void quit() = 0;
};

inline Join join_for(Intent intent, GameChoice choice, const std::string& room = "") {
  return {.intent = intent,
          .room = room,
          .game = std::string(choice.game->id),
          .mode = std::string(choice.mode->id)};
}

inline Join private_room_for(GameChoice choice) {
  Join join = join_for(Intent::make, choice);
  join.is_private = true;
  return join;
}

}  // namespace hopline::client
