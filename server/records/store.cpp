#include "server/records/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/journal.hpp"

namespace hopline::server {
namespace {

constexpr std::array migrations{R"(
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
)"};

std::string board_name(std::string_view game, std::string_view mode, std::uint64_t day) {
  return fmt::format("{}/{}/{}", game, mode, day);
}

// Empty if the match does not count.
std::string board_for(const FinishedMatch& match) {
  const Setup& setup = match.replay.setup;

  if (match.is_private) return "";
  if (!match.own_seed) return "";  // a player who chose the seed may have practised it
  if (!has_usual_options(setup)) return "";
  return board_name(setup.game, setup.mode, board_day(setup));
}

// From the first two columns: name and character.
Participant player_in(const Query& row) {
  // Release 1 stored some names that show as nothing.
  const std::string name = row.text(0);
  const bool is_blank = visible_text(name, longest_name).empty();
  return {is_blank ? clean_name(name) : name, static_cast<std::uint8_t>(row.number(1))};
}

Blob blob_of(const Ip& ip) { return {{reinterpret_cast<const char*>(ip.bytes.data()), ip.bytes.size()}}; }

// If a new file cannot be made, none is left: an empty one would look like a backup that was cut short.
std::unique_ptr<SQLite::Database> open_records(const std::filesystem::path& file,
                                               std::chrono::milliseconds patience) {
  const bool is_new = !is_there(file);
  try {
    return open_database(file, migrations, patience);
  } catch (const SQLite::Exception&) {
    std::error_code ignored;
    if (is_new && is_blank_database(file)) std::filesystem::remove(file, ignored);
    throw;
  }
}

}  // namespace

Store::Store(const std::filesystem::path& file, std::chrono::milliseconds patience)
    : database_(open_records(file, patience)) {}

Store::~Store() = default;

void Store::set_patience(std::chrono::milliseconds patience) {
  database_->setBusyTimeout(static_cast<int>(patience.count()));
}

std::int64_t Store::edition() const {
  return database_->execAndGet("PRAGMA data_version").getInt64() + database_->getTotalChanges();
}

void Store::check() const {
  // The check jumps about in the file, which is slow on a disk. Reading it through first fills the cache.
  std::ifstream(database_->getFilename(), std::ios::binary)
      .ignore(std::numeric_limits<std::streamsize>::max());
  check_pages(*database_);
}

void Store::check_backup(const std::filesystem::path& file) {
  // This comes first, because opening any database as records would add the tables.
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("SELECT 1 FROM matches, seats, bans LIMIT 0");

  check_pages_and_indexes(*open_database(file, migrations));
}

void Store::add(std::span<const FinishedMatch> matches) {
  WriteTransaction transaction(*database_);
  for (const FinishedMatch& match : matches) add_seats(add_match(match), match);
  transaction.commit();
}

MatchId Store::add_match(const FinishedMatch& match) {
  constexpr const char* sql = R"(
    INSERT INTO matches (game, mode, seed, room, private, hash, ticks, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?))";

  const Replay& replay = match.replay;
  const Setup& setup = replay.setup;
  const std::string hash = fmt::format("{:016x}", replay.hash);
  const std::string file = encode_replay_file(replay);

  Query insert(*database_, sql, setup.game, setup.mode, setup.seed, match.room, match.is_private, hash,
               replay.ticks, Blob{file});
  insert.exec();
  return database_->getLastInsertRowid();
}

void Store::add_seats(MatchId id, const FinishedMatch& match) {
  constexpr const char* sql = "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))";
  const std::string board = board_for(match);

  for (SeatId seat = 0; seat < match.standings.seats.size(); ++seat) {
    const Participant& player = match.replay.players[seat];
    const Standing& standing = match.standings.seats[seat];
    const bool is_bot = match.bots[seat];
    const bool is_ranked = !is_bot && standing.score != 0;

    Query insert(*database_, sql, id, seat, player.name, player.character, standing.score, standing.place,
                 standing.deaths, is_bot, is_ranked ? board : "");
    insert.exec();
  }
}

std::vector<StoredMatch> Store::matches(MatchId before, int limit, std::int64_t skip) const {
  constexpr const char* sql = R"(
    SELECT id, finished_at, game, mode, seed, room, hash, ticks FROM matches
    WHERE id < ? AND NOT private ORDER BY id DESC LIMIT ? OFFSET ?)";

  return Query(*database_, sql, before, limit, skip).rows([this](const Query& row) {
    const MatchId id = row.big_number(0);
    return StoredMatch{.id = id,
                       .finished_at = row.text(1),
                       .game = row.text(2),
                       .mode = row.text(3),
                       .seed = static_cast<std::uint64_t>(row.big_number(4)),
                       .room = row.text(5),
                       .hash = row.text(6),
                       .ticks = row.number(7),
                       .seats = seats(id)};
  });
}

std::vector<StoredSeat> Store::seats(MatchId id) const {
  constexpr const char* sql =
      "SELECT name, character, score, place, deaths, bot FROM seats WHERE match = ? ORDER BY seat";

  return Query(*database_, sql, id).rows([](const Query& row) {
    return StoredSeat{.player = player_in(row),
                      .score = row.number(2),
                      .place = row.number(3),
                      .deaths = row.number(4),
                      .bot = row.number(5) != 0};
  });
}

std::optional<ReplayPiece> Store::replay(MatchId id, std::uint64_t offset, std::size_t most) const {
  Query query(*database_, "SELECT length(replay) FROM matches WHERE id = ? AND NOT private", id);
  const bool is_found = query.executeStep();
  if (!is_found) return std::nullopt;

  const auto whole_size = static_cast<std::uint64_t>(query.big_number(0));
  const std::uint64_t size = std::min<std::uint64_t>(most, whole_size - std::min(offset, whole_size));
  return ReplayPiece{read_blob(*database_, {"matches", "replay", id}, offset, size), whole_size};
}

std::vector<Score> Store::leaderboard(std::string_view game, std::string_view mode, std::uint64_t day) const {
  constexpr const char* sql = R"(
    SELECT name, character, score, match, finished_at FROM seats JOIN matches ON id = match
    WHERE board = ? ORDER BY score DESC, match LIMIT ?)";

  return Query(*database_, sql, board_name(game, mode, day), board_size).rows([](const Query& row) {
    return Score{.player = player_in(row),
                 .score = row.number(2),
                 .match = row.big_number(3),
                 .finished_at = row.text(4)};
  });
}

std::vector<Score> Store::leaderboard(GameChoice choice, std::uint64_t day) const {
  return leaderboard(choice.game->id, choice.mode->id, choice.mode->daily ? day : 0);
}

int Store::unrank(MatchId match, std::optional<int> seat) {
  constexpr const char* sql =
      "UPDATE seats SET board = NULL WHERE match = ? AND board IS NOT NULL AND ? IN (seat, ?)";
  constexpr int every_seat = -1;

  return Query(*database_, sql, match, seat.value_or(every_seat), every_seat).exec();
}

bool Store::set_ban(const Ip& ip, bool banned) {
  const char* const sql =
      banned ? "INSERT OR IGNORE INTO bans VALUES (?)" : "DELETE FROM bans WHERE address = ?";
  const int rows_changed = Query(*database_, sql, blob_of(ip.subscriber())).exec();
  return rows_changed > 0;
}

std::set<Ip> Store::bans() const {
  Query query(*database_, "SELECT address FROM bans WHERE length(address) = ?", sizeof Ip::bytes);
  const std::vector<Ip> bans = query.rows([](const Query& row) {
    Ip ip;
    std::ranges::copy(row.text(0), ip.bytes.begin());
    return ip;
  });
  return {bans.begin(), bans.end()};
}

void Store::back_up(const std::filesystem::path& to, bool (*should_stop)()) {
  constexpr int instructions_between_asking = 1000;
  const auto ask = [](void* question) { return (*static_cast<bool (**)()>(question))() ? 1 : 0; };

  // A connection of its own, so that the handler ends with it.
  const int patience_ms = database_->execAndGet("PRAGMA busy_timeout").getInt();
  const SQLite::Database source(database_->getFilename(), SQLite::OPEN_READWRITE, patience_ms);
  sqlite3_progress_handler(source.getHandle(), instructions_between_asking, ask,
                           static_cast<void*>(&should_stop));

  // SQLite would read a relative name that starts with "file:" as a URI.
  Query(source, "VACUUM INTO ?", std::filesystem::absolute(to).string()).exec();
}

}  // namespace hopline::server
