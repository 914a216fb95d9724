#include "client/profile/profile.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/platform/platform.hpp"
#include "client/platform/storage.hpp"
#include "client/profile/career.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/profile_file.hpp"
#include "client/profile/profile_tables.hpp"
#include "client/profile/profile_transfer.hpp"
#include "client/profile/wares.hpp"
#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

using SQLite::Database;

// A run stays while it is recent, on the latest board of its mode, or the best of its mode ever or on the
// last date that it was played.
constexpr int recent_runs_kept = 20;
constexpr const char* forget_old_runs = R"(
  DELETE FROM runs WHERE id IN (SELECT id FROM (
    SELECT id, ranked, row_number() OVER (ORDER BY id DESC) AS age,
      row_number() OVER (PARTITION BY game, mode, day, ranked ORDER BY score DESC, id) AS place,
      row_number() OVER (PARTITION BY game, mode, ranked ORDER BY score DESC, id) AS place_ever,
      row_number() OVER (PARTITION BY game, mode, ranked ORDER BY date(played_at) DESC, score DESC, id) AS place_lately,
      day = max(day) OVER (PARTITION BY game, mode) AS latest
    FROM runs) WHERE age > ?1 AND NOT (ranked AND (place_ever = 1 OR place_lately = 1 OR (latest AND place <= ?2))))
)";

constexpr const char* add_to_totals = R"(
  INSERT INTO totals VALUES (?1, 1, min(?2, ?5), min(?3, ?5), ?4, ?6) ON CONFLICT (game) DO UPDATE
  SET games = games + 1, deaths = min(deaths + ?2, ?5), coins = min(coins + ?3, ?5), record = max(record, ?4),
    wins = wins + ?6
)";

constexpr const char* add_run = R"(
  INSERT INTO runs (played_at, game, mode, seed, day, score, tag, character, ranked)
  SELECT datetime(?, 'unixepoch'), ?, ?, ?, ?, ?, tag, character, ? FROM player
)";

constexpr const char* select_board = R"(
  SELECT id, tag, character, score, date(played_at, 'localtime'), replay IS NOT NULL FROM runs
  WHERE ranked AND game = ? AND mode = ? AND day = ? ORDER BY score DESC, id LIMIT ?
)";

constexpr const char* select_kept_runs = R"(
  SELECT id, game, mode, score, strftime('%Y-%m-%d %H:%M', played_at, 'localtime'),
    ranked AND row_number() OVER (PARTITION BY game, mode, ranked ORDER BY score DESC, id) = 1
  FROM runs WHERE replay IS NOT NULL ORDER BY id DESC
)";

// If ?3 is true, any seed will do.
constexpr const char* select_best_replay = R"(
  SELECT replay FROM runs WHERE ranked AND replay IS NOT NULL AND game = ?1 AND mode = ?2 AND (?3 OR seed = ?4)
  ORDER BY score DESC, id LIMIT 1
)";

std::uint8_t index_in(const Query& row, int column) { return static_cast<std::uint8_t>(row.number(column)); }

Belongings player_in(const Query& row) {
  return {.coins = row.number(0),
          .look = {"", index_in(row, 1), index_in(row, 3), index_in(row, 4)},
          .tag = clean_text(row.text(2), tag_length)};
}

Ware ware_in(const Query& row) { return {Shelf{index_in(row, 0)}, index_in(row, 1)}; }

std::string bytes_in(const Query& row) { return row.text(0); }

std::pair<std::string, Totals> totals_in(const Query& row) {
  return {row.text(0), {row.number(1), row.number(2), row.number(3), row.number(4), row.number(5)}};
}

LocalScore score_in(const Query& row) {
  return {.run = row.big_number(0),
          .tag = clean_text(row.text(1), tag_length),
          .character = static_cast<std::uint8_t>(row.number(2)),
          .score = row.number(3),
          .date = row.text(4),
          .has_replay = row.number(5) != 0};
}

KeptRun kept_run_in(const Query& row) {
  return {.run = row.big_number(0),
          .game = row.text(1),
          .mode = row.text(2),
          .score = row.number(3),
          .when = row.text(4),
          .is_best = row.number(5) != 0};
}

Belongings read_belongings(const Database& database) {
  const auto players =
      Query(database, "SELECT coins, character, tag, hat, trail FROM player").rows(player_in);
  const auto bought = Query(database, "SELECT shelf, item FROM wares").rows(ware_in);
  const auto totals =
      Query(database, "SELECT game, games, deaths, coins, record, wins FROM totals").rows(totals_in);

  Belongings belongings = players.empty() ? Belongings{} : players.back();
  belongings.career = read_career(database);
  belongings.bought.insert(bought.begin(), bought.end());
  belongings.totals.insert(totals.begin(), totals.end());
  return belongings;
}

RunId id_in(const OwnRuns& own_runs, OwnRun run) { return own_runs.at(static_cast<std::size_t>(run)); }

std::optional<Replay> first_replay(Query query) {
  const std::optional<std::string> file = query.first(bytes_in);
  if (!file) return std::nullopt;
  return decode_replay_file(*file);
}

}  // namespace

std::optional<Ware> Belongings::next_ware() const {
  std::optional<Ware> next;
  for (const Shelf shelf : every_shelf) {
    for (const Ware ware : wares_on(shelf)) {
      if (!owns(ware) && (!next || ware.price() < next->price())) next = ware;
    }
  }
  return next;
}

Profile::Profile(Storage& storage, const Calendar& calendar, Notices& notices)
    : calendar_(calendar),
      copy_(storage, "profile.sqlite", profile_migrations, notices),
      belongings_(read_belongings(copy_.database())) {}

void Profile::update() {
  const bool has_changed = copy_.update();
  if (has_changed) belongings_ = read_belongings(copy_.database());
}

void Profile::flush() {
  copy_.flush();
  belongings_ = read_belongings(copy_.database());
}

void Profile::change(ProfileChange work) {
  copy_.change(std::move(work));
  belongings_ = read_belongings(copy_.database());
}

OwnRun Profile::record(const Setup& setup, const Standing& standing, Occasion occasion) {
  const bool ranked = has_usual_options(setup) && !occasion.is_slow && standing.score > 0;
  const int ranked_score = ranked ? standing.score : 0;
  const std::int64_t played_at = calendar_.date_and_time().time_since_epoch().count();
  const OwnRun run{copy_.own_runs().size()};

  change([=](Database& database, OwnRuns& own_runs) {
    Query(database, add_to_totals, setup.game, standing.deaths, standing.coins, ranked_score, most_counted,
          setup.seats > 1 && standing.won)
        .exec();
    count_game(database, setup, standing, occasion);

    Query(database, add_run, played_at, setup.game, setup.mode, setup.seed, board_day(setup), standing.score,
          ranked)
        .exec();
    own_runs.push_back(database.getLastInsertRowid());

    Query(database, forget_old_runs, recent_runs_kept, local_board_size).exec();
  });
  return run;
}

void Profile::rename(OwnRun run, const std::string& tag) {
  change([=](Database& database, const OwnRuns& own_runs) {
    Query(database, "UPDATE runs SET tag = ? WHERE id = ?", tag, id_in(own_runs, run)).exec();
    Query(database, "UPDATE player SET tag = ?", tag).exec();
  });
}

void Profile::keep_replay(OwnRun run, const Replay& replay) {
  change([run, file = encode_replay_file(replay)](Database& database, const OwnRuns& own_runs) {
    Query(database, "UPDATE runs SET replay = ? WHERE id = ?", Blob{file}, id_in(own_runs, run)).exec();
  });
}

RunId Profile::id_of(OwnRun run) const { return id_in(copy_.own_runs(), run); }

bool Profile::buy(Ware ware) {
  // Nothing is paid for what is owned already, or what the coins do not reach.
  constexpr const char* charge =
      "UPDATE player SET coins = coins - ?1 WHERE coins >= ?1 AND (?2, ?3) NOT IN (SELECT shelf, item FROM "
      "wares)";
  if (belongings_.owns(ware)) return true;

  change([=](Database& database, const OwnRuns&) {
    const auto shelf = static_cast<int>(ware.shelf);
    if (Query(database, charge, ware.price(), shelf, ware.index).exec() == 0) return;

    Query(database, "INSERT INTO wares VALUES (?, ?)", shelf, ware.index).exec();
    count_purchase(database);
  });
  return belongings_.owns(ware);
}

void Profile::wear(Ware ware) {
  change([=](Database& database, const OwnRuns&) {
    const Belongings now = read_belongings(database);
    const Participant look = now.owns(ware) ? ware.put_on(now.look) : now.look;
    Query(database, "UPDATE player SET character = ?, hat = ?, trail = ?", look.character, look.hat,
          look.trail)
        .exec();
  });
}

void Profile::keep_token(const std::string& server, const Secret& token, bool replaces) {
  change([=, bytes = std::string(token.begin(), token.end())](Database& database, const OwnRuns&) {
    Query(database, "INSERT INTO tokens VALUES (?1, ?2) ON CONFLICT DO UPDATE SET token = ?2 WHERE ?3",
          server, Blob{bytes}, replaces)
        .exec();
  });
}

std::optional<Secret> Profile::token(const std::string& server) const {
  Secret token{};
  const std::optional<std::string> bytes =
      Query(copy_.database(), "SELECT token FROM tokens WHERE server = ?", server).first(bytes_in);
  if (!bytes || bytes->size() != token.size()) return std::nullopt;

  std::ranges::copy(*bytes, token.begin());
  return token;
}

void Profile::reset_totals() {
  change([](Database& database, const OwnRuns&) { database.exec("DELETE FROM totals"); });
}

void Profile::reset_boards() {
  change([](Database& database, const OwnRuns&) { database.exec("UPDATE runs SET ranked = 0"); });
}

BroughtProfile Profile::read_file(std::string_view bytes) {
  return read_profile_file(bytes, profile_migrations);
}

std::vector<LocalScore> Profile::board(std::string_view game, std::string_view mode,
                                       std::uint64_t day) const {
  return Query(copy_.database(), select_board, game, mode, day, local_board_size).rows(score_in);
}

// With no runs, max() gives one row of NULL, which reads as 0.
int Profile::best_score(std::string_view game, std::string_view mode) const {
  const char* const sql = "SELECT max(score) FROM runs WHERE ranked AND game = ? AND mode = ?";
  return static_cast<int>(Query(copy_.database(), sql, game, mode).first_number());
}

int Profile::best_score_today(std::string_view game, std::string_view mode) const {
  const char* const sql =
      "SELECT max(score) FROM runs WHERE ranked AND game = ? AND mode = ? AND date(played_at) = date(?, "
      "'unixepoch')";
  const std::int64_t now = calendar_.date_and_time().time_since_epoch().count();
  return static_cast<int>(Query(copy_.database(), sql, game, mode, now).first_number());
}

std::vector<KeptRun> Profile::kept_runs() const {
  return Query(copy_.database(), select_kept_runs).rows(kept_run_in);
}

std::optional<Replay> Profile::replay(RunId run) const {
  return first_replay(
      Query(copy_.database(), "SELECT replay FROM runs WHERE id = ? AND replay IS NOT NULL", run));
}

std::optional<Replay> Profile::best_replay(std::string_view game, std::string_view mode,
                                           std::optional<std::uint64_t> seed) const {
  return first_replay(Query(copy_.database(), select_best_replay, game, mode, !seed, seed.value_or(0)));
}

}  // namespace hopline::client
