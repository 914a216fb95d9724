// The profile's tables, in each of their versions.
#pragma once

#include <array>

namespace hopline::client {

inline constexpr std::array profile_migrations{R"(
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
)",
                                               R"(
  ALTER TABLE player ADD COLUMN hat INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE player ADD COLUMN trail INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE totals ADD COLUMN wins INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE tokens (server TEXT PRIMARY KEY, token BLOB NOT NULL);
  CREATE TABLE wares (shelf INTEGER NOT NULL, item INTEGER NOT NULL, PRIMARY KEY (shelf, item));
  CREATE TABLE tallies (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
  CREATE TABLE achievements (id TEXT PRIMARY KEY);
  CREATE TABLE missions (day INTEGER NOT NULL, id TEXT NOT NULL, progress INTEGER NOT NULL, PRIMARY KEY (day, id));
  CREATE TABLE daily_days (day INTEGER PRIMARY KEY);

  INSERT INTO wares SELECT 0, character FROM owned WHERE character != 0;
  DROP TABLE owned;

  -- What was played before counts too.
  INSERT INTO tallies SELECT 'games', total(games) FROM totals UNION SELECT 'coins', total(coins) FROM totals
    UNION SELECT 'played ' || game, 1 FROM totals UNION SELECT 'kinds', count(*) FROM totals
    UNION SELECT 'wares', count(*) FROM wares
    UNION SELECT 'best ' || game, max(score) FROM runs WHERE ranked AND mode NOT IN ('race', 'royale') GROUP BY game;
  INSERT OR IGNORE INTO daily_days
    SELECT strftime('%s', printf('%d-%02d-%02d', day / 10000, day / 100 % 100, day % 100)) / 86400 AS played FROM runs
    WHERE played IS NOT NULL AND day != 0;
)"};

}  // namespace hopline::client
