// Who can hold a row on a board: players by their tokens, and guests by name and address.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "server/records/enum_words.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// Keyed by this server's own salt, so it says nothing to anyone who lacks the records.
using HashedAddress = std::int64_t;

enum class PlayerKind : std::uint8_t {
  player,  // known by their tokens
  guest,   // by name and address
  old,     // only a name on release 1's boards
};
inline constexpr EnumWords<PlayerKind, 3> player_kind_words{{"player", "guest", "old"}};

// A person, as the records know them.
struct Holder {
  PlayerNumber number = 0;  // 0 for a guest who has no row yet
  bool is_guest = true;
  std::string tag;
  HashedAddress address = 0;
};

struct StoredPlayer {
  PlayerNumber number = 0;
  PlayerKind kind = PlayerKind::player;
  Participant shown;
  std::string tag;  // if that name is another's
  std::string first_seen;
  std::string last_seen;
};

// A kind that only a later release knows has no token that this one could go by.
inline PlayerKind stored_kind(std::string_view word) {
  return player_kind_words.find(word).value_or(PlayerKind::guest);
}

class Players : public Tables {
 public:
  using Tables::Tables;

  HashedAddress hashed(const Ip& ip) const;

  // 0 if it is nobody's.
  PlayerNumber holder_of(const Secret& token) const;
  Holder identify(const Person& person) const;

  std::optional<StoredPlayer> find(PlayerNumber number) const;

  // Those who go by that name or own it, the owner first.
  std::vector<StoredPlayer> known_as(const std::string& name) const;

  int made_since(const Ip& ip, WallTime since) const;

  PlayerNumber add_player(const Secret& token, const Ip& ip, WallTime now);
  void note_visit(PlayerNumber number, WallTime now);

  // Their rows go by this name and frog from now on. A guest gets a number if they have none.
  PlayerNumber note_ranking(const Holder& holder, const Participant& shown, WallTime now);

  void set_name(PlayerNumber number, const std::string& name);

  // It replaces the player's last one.
  std::string make_link_code(PlayerNumber number, WallTime now);

  // Gives `token` to the code's player, and uses the code up. 0 if it is wrong or too old.
  PlayerNumber link(std::string_view code, const Secret& token, WallTime now);

  // Guests and old names with no row left, and players with none who have stayed away for a year.
  void forget_idle(WallTime now);

 private:
  std::string hash_of(std::string_view purpose, std::string_view bytes) const;
  void add_token(const Secret& token, PlayerNumber number);
};

}  // namespace hopline::server
