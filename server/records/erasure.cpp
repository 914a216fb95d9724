#include "server/records/erasure.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "common/database/database.hpp"
#include "common/protocol/players.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"
#include "server/records/lookalikes.hpp"

namespace hopline::server {

// No hash covers a name, so the replay still proves itself. One that cannot be read might yet show the name.
void Erasure::rename_in_replay(SeatInMatch place, const std::string& name) try {
  Replay replay = decode_replay_file(
      *Query(database(), "SELECT replay FROM matches WHERE id = ?", place.match).first([](const Query& row) {
        return row.text(0);
      }));
  replay.players.at(place.seat).name = name;

  Query(database(), "UPDATE matches SET replay = ? WHERE id = ?", Blob{encode_replay_file(replay)},
        place.match)
      .exec();
} catch (const BadReplay&) {
  Query(database(), "UPDATE matches SET replay = x'' WHERE id = ?", place.match).exec();
}

int Erasure::rename_seats(const char* condition, const auto& value, const std::string& name) {
  const std::string sql = fmt::format(
      "UPDATE seats SET name = ?, name_key = ?, tag = '' WHERE {} RETURNING match, seat", condition);

  const auto places = Query(database(), sql.c_str(), name, name_key(name), value).rows([](const Query& row) {
    return SeatInMatch{row.big_number(0), static_cast<SeatId>(row.number(1))};
  });
  for (const SeatInMatch place : places) rename_in_replay(place, name);
  return static_cast<int>(places.size());
}

int Erasure::rename(const std::string& name, const std::string& new_name) {
  const std::string key = name_key(name);
  const std::string new_key = name_key(new_name);

  int places = rename_seats("name_key = ?", key, new_name);
  places += Query(database(), "UPDATE players SET name = ?, name_key = ? WHERE name_key = ?", new_name,
                  new_key, key)
                .exec();
  Query(database(), "DELETE FROM reports WHERE name_key = ?", key).exec();

  // Its owner gets the new one, if that is free.
  if (!is_default_name(new_name))
    Query(database(), "UPDATE OR IGNORE names SET key = ?, name = ? WHERE key = ?", new_key, new_name, key)
        .exec();
  if (key != new_key) Query(database(), "DELETE FROM names WHERE key = ?", key).exec();
  return places;
}

bool Erasure::erase(PlayerNumber player) {
  rename_seats("player = ?", player, nameless);
  Query(database(), "UPDATE seats SET board = NULL, won = 0 WHERE player = ?", player).exec();

  return Query(database(), "DELETE FROM players WHERE id = ?", player).exec() > 0;
}

}  // namespace hopline::server
