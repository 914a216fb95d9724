#include "server/records/store.hpp"

#include <fmt/format.h>

#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/replays/replay_file.hpp"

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

// A match takes about this much besides its replay.
constexpr int row_overhead = 400;
constexpr const char* delete_oldest = R"(
  WITH shown AS (
    SELECT match FROM (
      SELECT match, row_number() OVER (PARTITION BY board ORDER BY score DESC, match) AS rank
      FROM seats WHERE board IS NOT NULL) WHERE rank <= ?1),
  spare AS (
    SELECT id, length(replay) + ?2 AS size, sum(length(replay) + ?2) OVER (ORDER BY id) AS freed
    FROM matches WHERE id NOT IN shown)
  DELETE FROM matches WHERE id IN (SELECT id FROM spare WHERE freed - size < ?3)
)";

std::string board_name(std::string_view game, std::string_view mode, std::uint64_t day) {
  return fmt::format("{}/{}/{}", game, mode, day);
}

// Empty if the match does not count.
std::string board_for(const FinishedMatch& match) {
  const Setup& setup = match.replay.setup;

  const bool counts = match.own_seed && !match.is_private && has_usual_options(setup);
  return counts ? board_name(setup.game, setup.mode, board_day(setup)) : "";
}

Participant player_in(const Query& row) { return {row.text(0), static_cast<std::uint8_t>(row.number(1))}; }

Blob blob_of(const Ip& ip) { return {{reinterpret_cast<const char*>(ip.bytes.data()), ip.bytes.size()}}; }

}  // namespace

Store::Store(const std::filesystem::path& file) : database_(open_database(file, migrations)) {}

Store::~Store() = default;

void Store::add(std::span<const FinishedMatch> matches) {
  WriteTransaction transaction(*database_);
  for (const FinishedMatch& match : matches) add_seats(add_match(match), match);
  transaction.commit();
}

MatchId Store::add_match(const FinishedMatch& match) {
  const Replay& replay = match.replay;
  Query(*database_,
        "INSERT INTO matches (game, mode, seed, room, private, hash, ticks, replay) VALUES (?, ?, ?, ?, ?, "
        "?, ?, ?)",
        replay.setup.game, replay.setup.mode, replay.setup.seed, match.room, match.is_private,
        fmt::format("{:016x}", replay.hash), replay.ticks, Blob{encode_replay_file(replay)})
      .exec();
  return database_->getLastInsertRowid();
}

void Store::add_seats(MatchId id, const FinishedMatch& match) {
  const std::string board = board_for(match);
  for (SeatId seat = 0; seat < match.standings.seats.size(); ++seat) {
    const Participant& player = match.replay.players[seat];
    const Standing& standing = match.standings.seats[seat];
    const bool bot = match.bots[seat];
    Query(*database_, "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))", id, seat,
          player.name, player.character, standing.score, standing.place, standing.deaths, bot,
          bot || standing.score == 0 ? "" : board)
        .exec();
  }
}

// A tenth further than it must, so that this runs seldom.
void Store::prune(std::int64_t most_bytes) {
  const std::int64_t size =
      database_->execAndGet("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
          .getInt64();
  if (size > most_bytes)
    Query(*database_, delete_oldest, board_size, row_overhead, size - most_bytes * 9 / 10).exec();
}

std::vector<StoredMatch> Store::matches(MatchId before, int limit, std::int64_t skip) const {
  return Query(*database_,
               "SELECT id, finished_at, game, mode, seed, room, hash, ticks FROM matches "
               "WHERE id < ? AND NOT private ORDER BY id DESC LIMIT ? OFFSET ?",
               before, limit, skip)
      .rows([&](const Query& row) {
        return StoredMatch{row.big_number(0),
                           row.text(1),
                           row.text(2),
                           row.text(3),
                           static_cast<std::uint64_t>(row.big_number(4)),
                           row.text(5),
                           row.text(6),
                           row.number(7),
                           seats(row.big_number(0))};
      });
}

std::vector<StoredSeat> Store::seats(MatchId id) const {
  return Query(*database_,
               "SELECT name, character, score, place, deaths, bot FROM seats WHERE match = ? ORDER BY seat",
               id)
      .rows([](const Query& row) {
        return StoredSeat{player_in(row), row.number(2), row.number(3), row.number(4), row.number(5) != 0};
      });
}

std::optional<std::string> Store::replay(MatchId id) const {
  Query query(*database_, "SELECT replay FROM matches WHERE id = ? AND NOT private", id);
  return query.executeStep() ? std::optional(query.text(0)) : std::nullopt;
}

std::vector<Score> Store::leaderboard(std::string_view game, std::string_view mode, std::uint64_t day) const {
  return Query(*database_,
               "SELECT name, character, score, match, finished_at FROM seats JOIN matches ON id = match "
               "WHERE board = ? ORDER BY score DESC, match LIMIT ?",
               board_name(game, mode, day), board_size)
      .rows([](const Query& row) {
        return Score{player_in(row), row.number(2), row.big_number(3), row.text(4)};
      });
}

int Store::unrank(MatchId match, std::optional<int> seat) {
  return Query(*database_,
               "UPDATE seats SET board = NULL WHERE match = ? AND ? IN (seat, -1) AND board IS NOT NULL",
               match, seat.value_or(-1))
      .exec();
}

bool Store::set_ban(const Ip& ip, bool banned) {
  const char* const sql =
      banned ? "INSERT OR IGNORE INTO bans VALUES (?)" : "DELETE FROM bans WHERE address = ?";
  return Query(*database_, sql, blob_of(ip.subscriber())).exec() > 0;
}

std::set<Ip> Store::bans() const {
  std::set<Ip> bans;
  for (Query query(*database_, "SELECT address FROM bans WHERE length(address) = 16"); query.executeStep();) {
    Ip ip;
    std::ranges::copy(query.text(0), ip.bytes.begin());
    bans.insert(ip);
  }
  return bans;
}

void Store::back_up(const std::filesystem::path& to) {
  Query(*database_, "VACUUM INTO ?", to.string()).exec();
}

}  // namespace hopline::server
