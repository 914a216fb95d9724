#include "server/records/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <array>
#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "common/database/database.hpp"
#include "common/system/files.hpp"
#include "common/text/unicode.hpp"
#include "server/records/lookalikes.hpp"

namespace hopline::server {
namespace {

constexpr const char* first_tables = R"(
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    finished_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    game TEXT NOT NULL, mode TEXT NOT NULL, seed INTEGER NOT NULL, room TEXT NOT NULL,
    private INTEGER NOT NULL, hash TEXT NOT NULL, ticks INTEGER NOT NULL, replay BLOB NOT NULL);
  CREATE TABLE seats (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, seat INTEGER NOT NULL,
    name TEXT NOT NULL, character INTEGER NOT NULL, score INTEGER NOT NULL, place INTEGER NOT NULL,
    deaths INTEGER NOT NULL, bot INTEGER NOT NULL,
    board TEXT,  -- NULL if it is not ranked
    PRIMARY KEY (match, seat)) WITHOUT ROWID;
  CREATE INDEX boards ON seats (board, score DESC, match) WHERE board IS NOT NULL;
  CREATE TABLE bans (address BLOB PRIMARY KEY);
)";

// Times are ISO 8601 in UTC, and days are numbers such as 20261225.
constexpr const char* players_and_boards = R"(
  CREATE TABLE server (salt BLOB NOT NULL, list_edition INTEGER NOT NULL);
  INSERT INTO server VALUES (randomblob(32), 0);

  -- Whoever can hold a row: a 'player' by their tokens, a 'guest' by name and address, or an 'old' name from
  -- format 1.
  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL,
    name TEXT NOT NULL, name_key TEXT NOT NULL, character INTEGER NOT NULL, tag TEXT NOT NULL,
    address INTEGER NOT NULL,  -- hashed
    first_seen TEXT NOT NULL, last_seen TEXT NOT NULL);
  CREATE INDEX players_by_name ON players (name_key, address);
  CREATE INDEX players_by_address ON players (address);
  CREATE TABLE tokens (hash BLOB PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE) WITHOUT ROWID;
  CREATE INDEX tokens_by_player ON tokens (player);
  CREATE TABLE link_codes (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE, hash BLOB NOT NULL, until TEXT NOT NULL);

  CREATE TABLE names (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, owner INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    used_at TEXT NOT NULL) WITHOUT ROWID;
  CREATE INDEX names_by_owner ON names (owner);
  CREATE TABLE listed_names (key TEXT PRIMARY KEY, pattern TEXT NOT NULL, reserved INTEGER NOT NULL);

  ALTER TABLE seats ADD COLUMN name_key TEXT;  -- NULL for the server's own bots
  ALTER TABLE seats ADD COLUMN tag TEXT NOT NULL DEFAULT '';
  ALTER TABLE seats ADD COLUMN player INTEGER REFERENCES players ON DELETE SET NULL;
  ALTER TABLE seats ADD COLUMN day INTEGER NOT NULL DEFAULT 0;  -- that it counts for
  ALTER TABLE seats ADD COLUMN won INTEGER NOT NULL DEFAULT 0;  -- and that is ranked too

  CREATE TABLE leaderboards (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, by_wins INTEGER NOT NULL,
    first_day INTEGER NOT NULL, last_day INTEGER NOT NULL,
    is_course INTEGER NOT NULL,  -- of one day of a daily mode
    UNIQUE (game, mode, by_wins, first_day, last_day));

  -- A row outlives its match.
  CREATE TABLE bests (
    board INTEGER NOT NULL REFERENCES leaderboards ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    score INTEGER NOT NULL, match INTEGER NOT NULL, finished_at TEXT NOT NULL,
    PRIMARY KEY (player, board)) WITHOUT ROWID;

  ALTER TABLE bans RENAME TO old_bans;
  CREATE TABLE bans (
    address BLOB, bits INTEGER, player INTEGER UNIQUE REFERENCES players ON DELETE CASCADE,
    reason TEXT NOT NULL DEFAULT '', until TEXT, UNIQUE (address, bits));
  CREATE TABLE reports (
    name_key TEXT NOT NULL, name TEXT NOT NULL, player INTEGER REFERENCES players ON DELETE CASCADE,
    connection INTEGER NOT NULL, room TEXT NOT NULL, reporter INTEGER NOT NULL,  -- a hashed address
    made_at TEXT NOT NULL, PRIMARY KEY (reporter, name_key)) WITHOUT ROWID;
  CREATE INDEX reports_by_player ON reports (player);

  -- From `admin` to a running server.
  CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT, verb TEXT NOT NULL, subject TEXT NOT NULL, words TEXT NOT NULL,
    given_at TEXT NOT NULL, answer TEXT, failed INTEGER NOT NULL DEFAULT 0);

  -- What format 1 holds. Its bans are of an IPv4 address, of ::1, or of a /64.
  INSERT INTO bans (address, bits)
  SELECT address, iif(substr(address, 9) = zeroblob(8), 64, 128) FROM old_bans WHERE length(address) = 16;
  DROP TABLE old_bans;

  UPDATE seats SET name_key = name_key(name),
    won = board IS NOT NULL AND place = 1 AND EXISTS (
      SELECT 1 FROM seats AS rival WHERE rival.match = seats.match AND rival.seat != seats.seat AND NOT rival.bot),
    day = iif(board NOT GLOB '*/0', CAST(substr(board, -8) AS INTEGER),
              coalesce((SELECT CAST(strftime('%Y%m%d', finished_at) AS INTEGER) FROM matches WHERE id = match), 0));

  -- With max(), SQLite takes the other columns from the row that has it. The + keeps it from going by the
  -- index of scores, which jumps about in the file.
  INSERT INTO players (kind, name, name_key, character, tag, address, first_seen, last_seen)
  SELECT 'old', name, name_key, character, '', 0, finished_at, finished_at FROM (
    SELECT name, name_key, character, finished_at, max(score) FROM seats JOIN matches ON id = match
    WHERE +board IS NOT NULL GROUP BY name_key);
  INSERT INTO names SELECT name_key, name, id, last_seen FROM players WHERE NOT is_default_name(name);
  UPDATE seats SET player = (SELECT id FROM players WHERE players.name_key = seats.name_key) WHERE +board IS NOT NULL;

  -- Each name's best of each day, and of equals the first.
  CREATE TEMP VIEW dated AS
  SELECT *, date(printf('%d-%02d-%02d', day / 10000, day / 100 % 100, day % 100), 'weekday 0') AS sunday FROM (
    SELECT game, mode, board, day, player, score, match, finished_at, won, count(*) AS runs, max((score << 32) - match)
    FROM seats JOIN matches ON id = match WHERE player IS NOT NULL GROUP BY player, board, day, won);
  CREATE TEMP TABLE entries AS
  SELECT game, mode, player, score, match, finished_at, won, runs,
    CASE period WHEN 0 THEN day WHEN 1 THEN CAST(strftime('%Y%m%d', sunday, '-6 days') AS INTEGER) ELSE 0 END AS first_day,
    CASE period WHEN 0 THEN day WHEN 1 THEN CAST(strftime('%Y%m%d', sunday) AS INTEGER) ELSE 99999999 END AS last_day,
    period = 0 AND board NOT GLOB '*/0' AS is_course
  FROM dated, (SELECT 0 AS period UNION SELECT 1 UNION SELECT 2)
  WHERE period = 2 OR (period = 0 AND board NOT GLOB '*/0') OR sunday >= date('now', '-7 days');

  INSERT INTO leaderboards (game, mode, by_wins, first_day, last_day, is_course)
  SELECT game, mode, 0, first_day, last_day, is_course FROM entries
  UNION SELECT game, mode, 1, first_day, last_day, 0 FROM entries WHERE won;
  INSERT OR IGNORE INTO bests
  SELECT id, player, score, match, finished_at FROM entries JOIN leaderboards USING (game, mode, first_day, last_day)
  WHERE NOT by_wins ORDER BY score DESC, match;
  INSERT INTO bests
  SELECT id, player, sum(runs), max(match), finished_at FROM entries JOIN leaderboards USING (game, mode, first_day, last_day)
  WHERE by_wins AND won GROUP BY id, player;
  DROP TABLE entries;
  DROP VIEW dated;

  CREATE INDEX seats_by_name ON seats (name_key) WHERE name_key IS NOT NULL;
  CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;
  CREATE INDEX ranking ON bests (board, score DESC, match);
  CREATE INDEX bests_by_match ON bests (match);
)";

constexpr const char* retries_and_outcomes = R"(
  -- What the match's server called it, so that it is stored once however often that is tried.
  ALTER TABLE matches ADD COLUMN own_id INTEGER;
  CREATE UNIQUE INDEX matches_by_own_id ON matches (own_id) WHERE own_id IS NOT NULL;

  -- Each server answers an order.
  ALTER TABLE orders DROP COLUMN answer;
  ALTER TABLE orders DROP COLUMN failed;
  CREATE TABLE outcomes (
    order_id INTEGER NOT NULL REFERENCES orders ON DELETE CASCADE, server INTEGER NOT NULL, answer TEXT NOT NULL,
    failed INTEGER NOT NULL, PRIMARY KEY (order_id, server));
)";

constexpr std::array file_migrations{first_tables, players_and_boards, retries_and_outcomes};

// Format 1 has some names that show as nothing.
std::string name_in(sqlite3_value* value) {
  return clean_name(reinterpret_cast<const char*>(sqlite3_value_text(value)));
}

void give_name_key(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
  sqlite3_result_text(context, name_key(name_in(*values)).c_str(), -1, SQLITE_TRANSIENT);
}

void give_is_default_name(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
  sqlite3_result_int(context, is_default_name(name_in(*values)) ? 1 : 0);
}

void prepare_records(SQLite::Database& database) {
  if (database.execAndGet("PRAGMA user_version").getInt() == 1)
    spdlog::info("bringing {} up to date from release 1; a million matches take about 20 s",
                 database.getFilename());
  database.createFunction("name_key", 1, true, nullptr, give_name_key, nullptr, nullptr, nullptr);
  database.createFunction("is_default_name", 1, true, nullptr, give_is_default_name, nullptr, nullptr,
                          nullptr);

  // A server may have nowhere to write but its data folder, and what is erased must leave the file too.
  database.exec("PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON");
}

}  // namespace

// If a new file cannot be made, none is left: an empty one would look like a backup that was cut short.
std::unique_ptr<SQLite::Database> open_records(const std::filesystem::path& file,
                                               std::chrono::milliseconds patience) {
  const bool is_new = !is_there(file);
  try {
    return open_database(file, file_migrations, patience, prepare_records);
  } catch (const SQLite::Exception&) {
    std::error_code ignored;
    if (is_new && is_blank_database(file)) std::filesystem::remove(file, ignored);
    throw;
  }
}

}  // namespace hopline::server
