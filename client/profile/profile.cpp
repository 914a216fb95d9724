#include "client/profile/profile.hpp"

#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/characters.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

using SQLite::Database;

static_assert(character_prices.size() == characters.size());

constexpr std::array profile_migrations{R"(
  CREATE TABLE player (coins INTEGER NOT NULL, character INTEGER NOT NULL, tag TEXT NOT NULL);
  INSERT INTO player VALUES (0, 0, 'YOU');
  CREATE TABLE owned (character INTEGER PRIMARY KEY);
  INSERT INTO owned VALUES (0);
  CREATE TABLE totals (
    game TEXT PRIMARY KEY, games INTEGER NOT NULL, deaths INTEGER NOT NULL, coins INTEGER NOT NULL, record INTEGER NOT NULL);
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, played_at TEXT NOT NULL DEFAULT (datetime()),
    game TEXT NOT NULL, mode TEXT NOT NULL, seed INTEGER NOT NULL, day INTEGER NOT NULL,
    score INTEGER NOT NULL, tag TEXT NOT NULL, character INTEGER NOT NULL, ranked INTEGER NOT NULL, replay BLOB);
)"};

constexpr int recent_runs_kept = 20;
constexpr const char* forget_old_runs = R"(
  DELETE FROM runs WHERE id IN (SELECT id FROM (
    SELECT id, ranked, row_number() OVER (ORDER BY id DESC) AS age,
      row_number() OVER (PARTITION BY game, mode, day, ranked ORDER BY score DESC, id) AS place,
      row_number() OVER (PARTITION BY game, mode, ranked ORDER BY score DESC, id) AS place_ever,
      day = max(day) OVER (PARTITION BY game, mode) AS latest
    FROM runs) WHERE age > ?1 AND NOT (ranked AND (place_ever = 1 OR (latest AND place <= ?2))))
)";

// Far beyond honest play, and small enough to add up whatever a server claims.
constexpr int most_counted = 99'999'999;
constexpr const char* add_to_totals = R"(
  INSERT INTO totals VALUES (?1, 1, min(?2, ?5), min(?3, ?5), ?4) ON CONFLICT (game) DO UPDATE
  SET games = games + 1, deaths = min(deaths + ?2, ?5), coins = min(coins + ?3, ?5), record = max(record, ?4)
)";

Belongings read_belongings(const Database& database) {
  Belongings belongings;
  for (Query row(database, "SELECT coins, character, tag FROM player"); row.executeStep();) {
    belongings = {
        row.number(0), static_cast<std::uint8_t>(row.number(1)), {}, clean_text(row.text(2), tag_length)};
  }
  for (Query row(database, "SELECT character FROM owned"); row.executeStep();)
    belongings.owned.insert(row.number(0));
  for (Query row(database, "SELECT game, games, deaths, coins, record FROM totals"); row.executeStep();) {
    belongings.totals[row.text(0)] = {row.number(1), row.number(2), row.number(3), row.number(4)};
  }
  return belongings;
}

std::optional<Replay> replay_in(ProfileFile& file, const char* sql, const auto&... parameters) {
  std::vector<std::string> found;
  file.use([&](Database& database) {
    found = Query(database, sql, parameters...).rows([](const Query& row) { return row.text(0); });
  });
  return found.empty() ? std::nullopt : std::optional(decode_replay_file(found[0]));
}

}  // namespace

Profile::Profile(const std::filesystem::path& data_dir, Notices& notices)
    : file_(data_dir / "profile.sqlite", profile_migrations, notices) {
  refresh();
}

void Profile::change(const std::function<void(Database&)>& work) {
  file_.use([&](Database& database) {
    work(database);
    belongings_ = read_belongings(database);
  });
}

void Profile::refresh() {
  change([](Database&) {});
}

RunId Profile::record(const Setup& setup, const Standing& standing) {
  const bool ranked = has_usual_options(setup) && standing.score > 0;
  RunId run = 0;
  change([&](Database& database) {
    Query(database, add_to_totals, setup.game, standing.deaths, standing.coins, ranked ? standing.score : 0,
          most_counted)
        .exec();
    Query(database, "UPDATE player SET coins = min(coins + ?, ?)", standing.coins, most_counted).exec();
    Query(database,
          "INSERT INTO runs (game, mode, seed, day, score, tag, character, ranked) SELECT ?, ?, ?, ?, ?, "
          "tag, character, ? FROM player",
          setup.game, setup.mode, setup.seed, board_day(setup), standing.score, ranked)
        .exec();
    run = database.getLastInsertRowid();
    Query(database, forget_old_runs, recent_runs_kept, local_board_size).exec();
  });
  return run;
}

void Profile::rename(RunId run, const std::string& tag) {
  change([&](Database& database) {
    Query(database, "UPDATE runs SET tag = ? WHERE id = ?", tag, run).exec();
    Query(database, "UPDATE player SET tag = ?", tag).exec();
  });
}

void Profile::keep_replay(RunId run, const Replay& replay) {
  change([&](Database& database) {
    Query(database, "UPDATE runs SET replay = ? WHERE id = ?", Blob{encode_replay_file(replay)}, run).exec();
  });
}

bool Profile::buy(std::uint8_t character) {
  change([&](Database& database) {
    const int paid =
        Query(database, "UPDATE player SET coins = coins - ?1 WHERE coins >= ?1 AND ?2 NOT IN owned",
              character_prices[character], character)
            .exec();
    if (paid > 0) Query(database, "INSERT INTO owned VALUES (?)", character).exec();
  });
  return belongings_.owned.contains(character);
}

void Profile::wear(std::uint8_t character) {
  change([&](Database& database) {
    Query(database, "UPDATE player SET character = ?1 WHERE ?1 IN owned", character).exec();
  });
}

void Profile::reset_totals() {
  change([](Database& database) { database.exec("DELETE FROM totals"); });
}

void Profile::reset_boards() {
  change([](Database& database) { database.exec("UPDATE runs SET ranked = 0"); });
}

std::vector<LocalScore> Profile::board(std::string_view game, std::string_view mode, std::uint64_t day) {
  std::vector<LocalScore> scores;
  file_.use([&](Database& database) {
    scores = Query(database,
                   "SELECT id, tag, character, score, date(played_at, 'localtime') FROM runs "
                   "WHERE ranked AND game = ? AND mode = ? AND day = ? ORDER BY score DESC, id LIMIT ?",
                   game, mode, day, local_board_size)
                 .rows([](const Query& row) {
                   return LocalScore{row.big_number(0), clean_text(row.text(1), tag_length),
                                     static_cast<std::uint8_t>(row.number(2)), row.number(3), row.text(4)};
                 });
  });
  return scores;
}

int Profile::best_score(std::string_view game, std::string_view mode) {
  int best = 0;
  file_.use([&](Database& database) {
    Query row(database, "SELECT max(score) FROM runs WHERE ranked AND game = ? AND mode = ?", game, mode);
    if (row.executeStep()) best = row.number(0);
  });
  return best;
}

std::vector<KeptRun> Profile::kept_runs() {
  std::vector<KeptRun> runs;
  file_.use([&](Database& database) {
    runs = Query(database,
                 "SELECT id, game, mode, score, strftime('%Y-%m-%d %H:%M', played_at, 'localtime'), "
                 "ranked AND row_number() OVER (PARTITION BY game, mode, ranked ORDER BY score DESC, id) = 1 "
                 "FROM runs WHERE replay IS NOT NULL ORDER BY id DESC")
               .rows([](const Query& row) {
                 return KeptRun{row.big_number(0), row.text(1), row.text(2),
                                row.number(3),     row.text(4), row.number(5) != 0};
               });
  });
  return runs;
}

std::optional<Replay> Profile::replay(RunId run) {
  return replay_in(file_, "SELECT replay FROM runs WHERE id = ? AND replay IS NOT NULL", run);
}

std::optional<Replay> Profile::best_replay(std::string_view game, std::string_view mode,
                                           std::optional<std::uint64_t> seed) {
  return replay_in(file_,
                   "SELECT replay FROM runs WHERE ranked AND replay IS NOT NULL AND game = ? AND mode = ? "
                   "AND (? OR seed = ?) "
                   "ORDER BY score DESC, id LIMIT 1",
                   game, mode, !seed, seed.value_or(0));
}

}  // namespace hopline::client
