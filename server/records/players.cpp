#include "server/records/players.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/crypto/secrets.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "common/system/calendar.hpp"
#include "common/text/unicode.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/registry.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t tag_size = 4;
constexpr std::chrono::days idle_players_kept{365};

constexpr const char* select_players = R"(
  SELECT id, kind, players.name, character, CASE WHEN owner != id THEN tag END, first_seen, last_seen
  FROM players LEFT JOIN names ON key = name_key)";

constexpr const char* insert_player = R"(
  INSERT INTO players (kind, name, name_key, character, tag, address, first_seen, last_seen)
  VALUES (?1, ?2, ?3, 0, ?4, ?5, ?6, ?6) RETURNING id)";

std::string as_text(const Secret& bytes) { return {bytes.begin(), bytes.end()}; }

// No vowels, so that it spells nothing, and nothing that is easily misread.
std::string letters_from(std::string_view random, std::size_t count) {
  constexpr std::string_view letters = "BCDFGHJKMNPQRTVWXZ234679";

  std::string text;
  for (const char byte : random.substr(0, count))
    text += letters[static_cast<unsigned char>(byte) % letters.size()];
  return text;
}

StoredPlayer stored_player_in(const Row& row) {
  return {.number = row.big_number(0),
          .kind = stored_kind(row.text(1)),
          .shown = stored_player(row.text(2), row.number(3)),
          .tag = row.text(4),
          .first_seen = row.text(5),
          .last_seen = row.text(6)};
}

// As people type one: in either case, and perhaps in two halves.
std::string as_issued(std::string_view code) {
  std::string letters = ascii_upper(code);
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-'; });
  return letters;
}

}  // namespace

std::string Players::hash_of(std::string_view purpose, std::string_view bytes) const {
  const std::string salt = database().run("SELECT salt FROM server").first_text();
  return as_text(keyed_hash(bytes_of(salt), bytes_of(fmt::format("{}:{}", purpose, bytes))));
}

HashedAddress Players::hashed(const Ip& ip) const {
  std::uint64_t number = 0;
  for (const char byte : hash_of("address", as_text(ip.subscriber().bytes)))
    number = number << 8U | static_cast<unsigned char>(byte);
  return static_cast<HashedAddress>(number);
}

PlayerNumber Players::holder_of(const Secret& token) const {
  return database()
      .run("SELECT player FROM tokens WHERE hash = ?", Binary{hash_of("token", as_text(token))})
      .first_number();
}

Holder Players::identify(const Person& person) const {
  const HashedAddress address = hashed(person.ip);
  if (const PlayerNumber number = person.token ? holder_of(*person.token) : 0)
    return {number, false, database().run("SELECT tag FROM players WHERE id = ?", number).first_text(),
            address};

  // A guest's tag needs no row, so a lobby shows the one that a board will.
  const std::string key = name_key(person.name);
  const Result guest = database().run(
      "SELECT id FROM players WHERE name_key = ? AND address = ? AND kind = 'guest'", key, address);
  return {guest.first_number(), true,
          letters_from(hash_of("tag", fmt::format("{} {}", address, key)), tag_size), address};
}

std::optional<StoredPlayer> Players::find(PlayerNumber number) const {
  return database().run(fmt::format("{} WHERE id = ?", select_players), number).first(stored_player_in);
}

std::vector<StoredPlayer> Players::known_as(const std::string& name) const {
  constexpr const char* which = R"(
    WHERE name_key = ?1 OR id = (SELECT owner FROM names WHERE key = ?1)
    ORDER BY id != coalesce((SELECT owner FROM names WHERE key = ?1), 0), last_seen DESC LIMIT 100)";

  return database().run(fmt::format("{} {}", select_players, which), name_key(name)).rows(stored_player_in);
}

int Players::made_since(const Ip& ip, WallTime since) const {
  constexpr const char* sql =
      "SELECT count(*) FROM players WHERE address = ? AND kind = 'player' AND first_seen > ?";
  return static_cast<int>(database().run(sql, hashed(ip), iso_time(since)).first_number());
}

// Their name is not stored until they rank with it.
PlayerNumber Players::add_player(const Secret& token, const Ip& ip, WallTime now) {
  const std::string tag = letters_from(as_text(make_secret()), tag_size);
  const PlayerNumber number = database()
                                  .run(insert_player, player_kind_words.of(PlayerKind::player), nameless,
                                       name_key(nameless), tag, hashed(ip), iso_time(now))
                                  .first_number();
  add_token(token, number);
  return number;
}

void Players::add_token(const Secret& token, PlayerNumber number) {
  database().run("INSERT INTO tokens (hash, player) VALUES (?, ?)", Binary{hash_of("token", as_text(token))},
                 number);
}

// Once a day, so that most visits write nothing.
void Players::note_visit(PlayerNumber number, WallTime now) {
  database().run("UPDATE players SET last_seen = ? WHERE id = ? AND last_seen < ?", iso_time(now), number,
                 iso_time(now - std::chrono::days(1)));
}

PlayerNumber Players::note_ranking(const Holder& holder, const Participant& shown, WallTime now) {
  const std::string key = name_key(shown.name);

  PlayerNumber number = holder.number;
  if (number == 0) {
    number = database()
                 .run(insert_player, player_kind_words.of(PlayerKind::guest), shown.name, key, holder.tag,
                      holder.address, iso_time(now))
                 .first_number();
  }

  database().run(
      "UPDATE players SET name = ?, name_key = ?, character = ?, address = ?, last_seen = ? WHERE id = ?",
      shown.name, key, shown.character, holder.address, iso_time(now), number);
  return number;
}

void Players::set_name(PlayerNumber number, const std::string& name) {
  database().run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, name_key(name), number);
}

std::string Players::make_link_code(PlayerNumber number, WallTime now) {
  constexpr const char* sql = R"(
    INSERT INTO link_codes (player, hash, until) VALUES (?1, ?2, ?3)
    ON CONFLICT (player) DO UPDATE SET hash = ?2, until = ?3)";

  std::string code = letters_from(as_text(make_secret()), link_code_length);
  database().run(sql, number, Binary{hash_of("link", code)}, iso_time(now + link_code_life));
  return code;
}

PlayerNumber Players::link(std::string_view code, const Secret& token, WallTime now) {
  constexpr const char* use_up = "DELETE FROM link_codes WHERE hash = ? AND until > ? RETURNING player";

  const PlayerNumber number =
      database().run(use_up, Binary{hash_of("link", as_issued(code))}, iso_time(now)).first_number();
  if (number != 0) add_token(token, number);
  return number;
}

void Players::forget_idle(WallTime now) {
  constexpr const char* sql = R"(
    DELETE FROM players WHERE (kind != 'player' OR last_seen < ?)
      AND NOT EXISTS (SELECT 1 FROM bests WHERE player = id) AND NOT EXISTS (SELECT 1 FROM bans WHERE player = id))";

  database().run(sql, iso_time(now - idle_players_kept));
  database().run("DELETE FROM link_codes WHERE until < ?", iso_time(now));
}

}  // namespace hopline::server
