#include "server/records/pruner.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "common/system/calendar.hpp"
#include "server/records/database.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

constexpr std::chrono::days daily_boards_kept{30};

constexpr std::int64_t most_bytes_a_step = std::int64_t{1024} * 1024;
constexpr int most_rows_a_step = 500;

// Pruning goes this much further than it must, so that it runs seldom.
std::int64_t slack_in(std::int64_t most_bytes) { return most_bytes / 10; }

// The newest matches have this much to themselves, however much the boards take.
std::int64_t recent_share_of(std::int64_t most_bytes) { return most_bytes / 4; }

double in_megabytes(std::int64_t bytes) { return static_cast<double>(bytes) / (1024 * 1024); }

// The oldest of the newest matches that together take `bytes`.
MatchNumber first_of_newest(Database& database, std::int64_t bytes) {
  constexpr const char* sql = R"(
    SELECT id FROM (SELECT id, sum(length(replay) + ?) OVER (ORDER BY id DESC) AS total FROM matches) AS newest
    WHERE total >= ? LIMIT 1)";
  return database.run(sql, match_overhead, bytes).first_number();
}

struct OldMatch {
  MatchNumber id = 0;
  std::int64_t bytes = 0;
  bool is_shown = false;  // on a board
};

// Whether the match `id` is among the best of any board: as a row, or as a run, which is how release 1
// counted.
constexpr const char* is_on_show = R"(
  EXISTS (
    SELECT 1 FROM bests AS own WHERE own.match = matches.id AND own.player IN (
      SELECT player FROM bests WHERE board = own.board ORDER BY score DESC, match, player LIMIT ?1))
  OR EXISTS (
    SELECT 1 FROM seats AS own WHERE own.match = matches.id AND own.board IS NOT NULL AND matches.id IN (
      SELECT match FROM seats WHERE board = own.board ORDER BY score DESC, match LIMIT ?1)
    AND (own.board LIKE '%/0' OR EXISTS (
      SELECT 1 FROM leaderboards AS course WHERE (course.game, course.mode, by_wins, first_day, last_day)
        = (matches.game, matches.mode, false, own.day, own.day)))))";

// The first few.
std::vector<OldMatch> matches_between(Database& database, MatchNumber after, MatchNumber before) {
  const std::string sql = fmt::format(
      "SELECT id, length(replay) + ?2, {} FROM matches WHERE id > ?3 AND id < ?4 ORDER BY id LIMIT ?5",
      is_on_show);

  return database.run(sql, board_size, match_overhead, after, before, most_rows_a_step)
      .rows([](const Row& row) {
        return OldMatch{.id = row.big_number(0), .bytes = row.big_number(1), .is_shown = row.truth(2)};
      });
}

// A board goes whole, or its second best would pass for its best. Returns how many matches went with it.
std::optional<int> delete_oldest_board(Database& database, std::uint64_t before_day,
                                       MatchNumber before_match) {
  constexpr const char* take_oldest = R"(
    DELETE FROM leaderboards WHERE id = (
      SELECT id FROM leaderboards WHERE is_course AND last_day < ?
        AND NOT EXISTS (SELECT 1 FROM bests WHERE board = id AND match >= ?) ORDER BY last_day LIMIT 1)
    RETURNING game || '/' || mode || '/' || last_day)";

  const auto taken = database.run(take_oldest, before_day, before_match).texts();
  if (taken.empty()) return std::nullopt;

  const std::string sql = fmt::format(
      "DELETE FROM matches WHERE id IN (SELECT match FROM seats WHERE board = ?2) AND id < ?3 AND NOT ({})",
      is_on_show);
  return database.run(sql, board_size, taken.front(), before_match).changed;
}

}  // namespace

void Pruner::step(Store& store, std::int64_t most_bytes, WallTime now) {
  if (most_bytes != most_bytes_) {
    most_bytes_ = most_bytes;
    begin_above_ = most_bytes;
    run_.reset();
  }

  Database& database = store.database();
  const std::int64_t size = database.bytes_used();
  if (!run_ && size <= begin_above_) return;

  const Run run = run_ ? *run_ : begin(database, size, now);
  run_ = run;

  const std::int64_t excess = size - (most_bytes - slack_in(most_bytes));
  if (excess > 0) {
    database.make_room(std::min(excess, most_bytes_a_step),
                       [&](std::int64_t bytes) { run_ = delete_some(database, run, bytes); });
  } else {
    run_.reset();
  }
  if (!run_) end(run, size);
}

Pruner::Run Pruner::begin(Database& database, std::int64_t size, WallTime now) const {
  const Run run{.first_recent = first_of_newest(database, recent_share_of(most_bytes_)),
                .first_day = utc_day(now - daily_boards_kept)};

  spdlog::info("pruning the records: they take {:.1f} MB, and max-records-mb is {:.0f}", in_megabytes(size),
               in_megabytes(most_bytes_));
  return run;
}

void Pruner::end(const Run& run, std::int64_t size) {
  spdlog::info("pruned the records to {:.1f} MB; matches deleted: {}, past daily boards deleted: {}",
               in_megabytes(size), run.matches_deleted, run.boards_deleted);

  const bool fits = size <= most_bytes_;
  begin_above_ = fits ? most_bytes_ : size + slack_in(most_bytes_);
  if (fits) return;

  spdlog::warn(
      "the boards' matches and the newest ones take more than max-records-mb, and are kept; "
      "raise it to keep older matches too");
}

// The boards are read under the write lock, since `admin remove-score` can bring a match onto one.
std::optional<Pruner::Run> Pruner::delete_some(Database& database, Run run, std::int64_t bytes) {
  Transaction transaction(database);
  const std::vector<OldMatch> oldest = matches_between(database, run.seen_up_to, run.first_recent);

  for (const OldMatch& match : oldest) {
    run.seen_up_to = match.id;
    if (match.is_shown) continue;

    run.matches_deleted += database.run("DELETE FROM matches WHERE id = ?", match.id).changed;
    bytes -= match.bytes;
    if (bytes <= 0) break;
  }

  if (oldest.empty()) {
    const std::optional<int> deleted = delete_oldest_board(database, run.first_day, run.first_recent);
    if (!deleted) return std::nullopt;

    run.matches_deleted += *deleted;
    ++run.boards_deleted;
  }

  transaction.commit();
  return run;
}

}  // namespace hopline::server
