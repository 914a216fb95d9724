#include "server/records/transfer.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>

#include "server/records/database.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

struct CopiedTable {
  const char* name;
  const char* columns;
};

// Each comes after those that it refers to. Orders last only seconds, and stay behind.
constexpr auto copied_tables = std::to_array<CopiedTable>({
    {"server", "salt, list_edition"},
    {"players", "id, kind, name, name_key, character, tag, address, first_seen, last_seen"},
    {"tokens", "hash, player"},
    {"link_codes", "player, hash, until"},
    {"names", "key, name, owner, used_at"},
    {"listed_names", "key, pattern, reserved"},
    {"matches", "id, own_id, finished_at, game, mode, seed, room, private, hash, ticks, replay"},
    {"seats",
     "match, seat, name, character, score, place, deaths, bot, board, name_key, tag, player, day, won"},
    {"leaderboards", "id, game, mode, by_wins, first_day, last_day, is_course"},
    {"bests", "board, player, score, match, finished_at"},
    {"bans", "address, bits, player, reason, until"},
    {"reports", "name_key, name, player, connection, room, reporter, made_at"},
});

void copy_table(const CopiedTable& table, Database& from, Database& to) {
  if (!to.run(fmt::format("SELECT 1 FROM {} LIMIT 1", table.name)).all.empty())
    throw std::invalid_argument(fmt::format("the database has {} of its own already", table.name));

  const std::string insert = fmt::format("INSERT INTO {} ({})", table.name, table.columns);
  from.scan(fmt::format("SELECT {} FROM {}", table.columns, table.name),
            [&](std::span<const Row> rows) { to.run_with_rows(insert, rows); });
}

}  // namespace

void copy_all_records(Database& from, Database& to, const std::function<void()>& last_step) {
  Transaction transaction(to);
  from.begin_snapshot();

  // Tokens are hashed with the salt, so that comes along.
  to.run("DELETE FROM server");
  for (const CopiedTable& table : copied_tables) copy_table(table, from, to);

  // The number of an erased player, or of a pruned match, is never another's.
  for (const char* table : {"players", "matches"}) to.set_last_id(table, from.last_id(table));
  to.set_last_id("leaderboards", from.run("SELECT max(id) FROM leaderboards").first_number());

  from.roll_back();
  last_step();
  transaction.commit();
}

}  // namespace hopline::server
