#include "server/records/leaderboards.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/rule_set.hpp"
#include "common/system/calendar.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

constexpr const char* select_scores = R"(
  SELECT player, players.name, character, CASE WHEN owner != player THEN tag END, score, match, finished_at,
    EXISTS (SELECT 1 FROM matches WHERE matches.id = match)
  FROM bests JOIN players ON id = player LEFT JOIN names ON key = name_key WHERE board = ?)";

constexpr const char* insert_best = "INSERT INTO bests (board, player, score, match, finished_at)";

// Follows that.
constexpr const char* keep_the_better = R"(
  ON CONFLICT (player, board) DO UPDATE
  SET score = excluded.score + (SELECT CASE WHEN by_wins THEN bests.score ELSE 0 END FROM leaderboards WHERE id = bests.board),
    match = excluded.match, finished_at = excluded.finished_at
  WHERE excluded.score > bests.score OR (SELECT by_wins FROM leaderboards WHERE id = bests.board))";

// Each stored run that is ranked, beside each board that it counts for.
constexpr const char* runs_and_boards = R"(
  seats JOIN matches ON matches.id = match JOIN leaderboards USING (game, mode)
  WHERE seats.board IS NOT NULL AND day BETWEEN first_day AND last_day)";

Score ranked_score_in(const Row& row) {
  return {.number = row.big_number(0),
          .player = stored_player(row.text(1), row.number(2)),
          .tag = row.text(3),
          .score = row.number(4),
          .match = row.big_number(5),
          .finished_at = row.text(6),
          .has_replay = row.truth(7)};
}

}  // namespace

BoardKey::BoardKey(GameChoice of, Period in, std::uint64_t day, bool counts_wins)
    : choice(of), period(in), by_wins(counts_wins) {
  if (period == Period::day) first_day = last_day = day;
  if (period == Period::week) std::tie(first_day, last_day) = week_of(day);
}

// 0 if nobody has been on it.
std::int64_t Leaderboards::id_of(const BoardKey& board) const {
  constexpr const char* sql =
      "SELECT id FROM leaderboards WHERE (game, mode, by_wins, first_day, last_day) = (?, ?, ?, ?, ?)";

  return database()
      .run(sql, board.choice.game->id, board.choice.mode->id, board.by_wins, board.first_day, board.last_day)
      .first_number();
}

std::vector<Score> Leaderboards::top(const BoardKey& board) const {
  const std::string sql = fmt::format("{} ORDER BY score DESC, match, player LIMIT ?", select_scores);

  std::vector<Score> scores = database().run(sql, id_of(board), board_size).rows(ranked_score_in);
  for (int rank = 1; Score & score : scores) score.rank = rank++;
  return scores;
}

std::optional<Score> Leaderboards::row_of(PlayerNumber player, const BoardKey& board) const {
  // As two counts, so that each is one stretch of the index.
  constexpr const char* count_ahead = R"(
    SELECT (SELECT count(*) FROM bests WHERE board = ?1 AND score > ?2)
      + (SELECT count(*) FROM bests WHERE board = ?1 AND score = ?2 AND (match, player) < (?3, ?4)))";

  const std::int64_t id = id_of(board);
  std::optional<Score> own =
      database().run(fmt::format("{} AND player = ?", select_scores), id, player).first(ranked_score_in);

  if (own)
    own->rank =
        1 + static_cast<int>(database().run(count_ahead, id, own->score, own->match, player).first_number());
  return own;
}

std::vector<Score> Leaderboards::top_with(PlayerNumber player, const BoardKey& board) const {
  std::vector<Score> scores = top(board);

  const std::optional<Score> own = player == 0 ? std::nullopt : row_of(player, board);
  if (own && own->rank > board_size) scores.push_back(*own);
  return scores;
}

std::vector<Placing> Leaderboards::placings_of(PlayerNumber player, std::uint64_t day) const {
  std::vector<Placing> placings;
  for (const GameChoice choice : choices_of(games_in_menus())) {
    for (const Period period : every_period) {
      const BoardKey board(choice, period, day, choice.mode->ranks_by_wins());
      if (const std::optional<Score> own = row_of(player, board)) placings.push_back({board, *own});
    }
  }
  return placings;
}

bool Leaderboards::has_row_for(MatchNumber match) const {
  return database().run("SELECT 1 FROM bests WHERE match = ? LIMIT 1", match).first_number() != 0;
}

int Leaderboards::guest_rows(const BoardKey& board, const Holder& holder) const {
  constexpr const char* sql = R"(
    SELECT count(*) FROM players CROSS JOIN bests
    WHERE player = id AND board = ? AND address = ? AND kind = 'guest' AND id != ?)";

  return static_cast<int>(database().run(sql, id_of(board), holder.address, holder.number).first_number());
}

int Leaderboards::namesake_rows(const BoardKey& board, const Holder& holder, const std::string& name,
                                PlayerNumber owner) const {
  constexpr const char* sql = R"(
    SELECT count(*) FROM players CROSS JOIN bests
    WHERE player = id AND board = ? AND name_key = ? AND address = ? AND id NOT IN (?, ?))";

  return static_cast<int>(
      database().run(sql, id_of(board), name_key(name), holder.address, holder.number, owner).first_number());
}

// Another server may be making it too.
std::int64_t Leaderboards::id_made_for(const BoardKey& board) {
  constexpr const char* sql = R"(
    INSERT INTO leaderboards (game, mode, by_wins, first_day, last_day, is_course) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO NOTHING)";
  if (const std::int64_t id = id_of(board)) return id;

  const ModeInfo& mode = *board.choice.mode;
  database().run(sql, board.choice.game->id, mode.id, board.by_wins, board.first_day, board.last_day,
                 mode.daily && board.period == Period::day);
  return id_of(board);
}

void Leaderboards::enter(const BoardKey& board, PlayerNumber player, int score, MatchNumber match,
                         WallTime now) {
  const std::string sql = fmt::format("{} VALUES (?, ?, ?, ?, ?) {}", insert_best, keep_the_better);
  database().run(sql, id_made_for(board), player, board.by_wins ? 1 : score, match, iso_time(now));
}

int Leaderboards::unrank(MatchNumber match, std::optional<int> seat) {
  const std::vector<std::int64_t> seats =
      database()
          .run("SELECT seat FROM seats WHERE match = ? AND board IS NOT NULL AND seat = coalesce(?, seat)",
               match, seat ? value_of(*seat) : Value())
          .numbers();

  for (const std::int64_t each : seats) withdraw(match, static_cast<int>(each));
  return static_cast<int>(seats.size());
}

void Leaderboards::withdraw(MatchNumber match, int seat) {
  const std::string boards_won = fmt::format(
      "SELECT leaderboards.id FROM {} AND match = ?2 AND seat = ?3 AND won AND by_wins", runs_and_boards);
  const std::string next_best = fmt::format(
      "{} SELECT leaderboards.id, player, score, match, finished_at FROM {} "
      "AND player = ? AND leaderboards.id = ? ORDER BY score DESC, match LIMIT 1",
      insert_best, runs_and_boards);
  constexpr const char* take_off = R"(
    DELETE FROM bests WHERE player = ? AND match = ? AND NOT (SELECT by_wins FROM leaderboards WHERE id = board)
    RETURNING board)";

  const PlayerNumber player =
      database().run("SELECT player FROM seats WHERE match = ? AND seat = ?", match, seat).first_number();
  database().run(
      fmt::format("UPDATE bests SET score = score - 1 WHERE player = ?1 AND board IN ({})", boards_won),
      player, match, seat);
  database().run("DELETE FROM bests WHERE player = ? AND score = 0", player);
  database().run("UPDATE seats SET board = NULL, won = false WHERE match = ? AND seat = ?", match, seat);

  for (const std::int64_t board : database().run(take_off, player, match).numbers())
    database().run(next_best, player, board);
}

void Leaderboards::merge(PlayerNumber from, PlayerNumber into) {
  const std::string sql =
      fmt::format("{} SELECT board, ?, score, match, finished_at FROM bests WHERE player = ? {}", insert_best,
                  keep_the_better);

  database().run(sql, into, from);
  database().run("UPDATE seats SET player = ? WHERE player = ?", into, from);
  database().run("DELETE FROM players WHERE id = ?", from);
}

void Leaderboards::forget_before(std::uint64_t day) {
  database().run("DELETE FROM leaderboards WHERE last_day < ? AND NOT is_course", day);
}

}  // namespace hopline::server
