#include "server/records/erasure.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"
#include "server/records/lookalikes.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {

// No hash covers a name, so the replay still proves itself. One that cannot be read might yet show the name.
void Erasure::rename_in_replay(SeatInMatch place, const std::string& name) try {
  Replay replay =
      decode_replay_file(database().run("SELECT replay FROM matches WHERE id = ?", place.match).first_text());
  replay.players.at(place.seat).name = name;

  database().run("UPDATE matches SET replay = ? WHERE id = ?", Binary{encode_replay_file(replay)},
                 place.match);
} catch (const BadReplay&) {
  database().run("UPDATE matches SET replay = ? WHERE id = ?", Binary{}, place.match);
}

int Erasure::rename_seats(const char* condition, const auto& value, const std::string& name) {
  const std::string sql = fmt::format(
      "UPDATE seats SET name = ?, name_key = ?, tag = '' WHERE {} RETURNING match, seat", condition);

  const auto places = database().run(sql, name, name_key(name), value).rows([](const Row& row) {
    return SeatInMatch{row.big_number(0), static_cast<SeatId>(row.number(1))};
  });
  for (const SeatInMatch place : places) rename_in_replay(place, name);
  return static_cast<int>(places.size());
}

int Erasure::rename(const std::string& name, const std::string& new_name) {
  const std::string key = name_key(name);
  const std::string new_key = name_key(new_name);

  int places = rename_seats("name_key = ?", key, new_name);
  places += database()
                .run("UPDATE players SET name = ?, name_key = ? WHERE name_key = ?", new_name, new_key, key)
                .changed;
  database().run("DELETE FROM reports WHERE name_key = ?", key);

  // Its owner gets the new one, if that is free.
  constexpr const char* pass_on = R"(
    UPDATE names SET key = ?1, name = ?2
    WHERE key = ?3 AND NOT EXISTS (SELECT 1 FROM names WHERE key = ?1 AND key != ?3))";
  if (!is_default_name(new_name)) database().run(pass_on, new_key, new_name, key);
  if (key != new_key) database().run("DELETE FROM names WHERE key = ?", key);
  return places;
}

bool Erasure::erase(PlayerNumber player) {
  rename_seats("player = ?", player, nameless);
  database().run("UPDATE seats SET board = NULL, won = false WHERE player = ?", player);

  return database().run("DELETE FROM players WHERE id = ?", player).changed > 0;
}

}  // namespace hopline::server
