#include "client/profile/career.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "client/profile/achievements.hpp"
#include "client/profile/missions.hpp"
#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"

namespace hopline::client {
namespace {

using SQLite::Database;

void add_to_tally(Database& database, const std::string& name, int more) {
  Query(database, "INSERT INTO tallies VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = min(value + ?2, ?3)",
        name, std::clamp(more, 0, most_counted), most_counted)
      .exec();
}

void raise_tally(Database& database, const std::string& name, std::int64_t value) {
  Query(database, "INSERT INTO tallies VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = max(value, ?2)",
        name, value)
      .exec();
}

void pay(Database& database, int coins) {
  Query(database, "UPDATE player SET coins = min(coins + ?, ?)", coins, most_counted).exec();
}

void count_feats(Database& database, const Setup& setup, const Standing& standing) {
  add_to_tally(database, "games", 1);
  add_to_tally(database, "coins", standing.coins);
  raise_tally(database, "played " + setup.game, 1);
  raise_tally(database, "kinds",
              Query(database, "SELECT count(*) FROM tallies WHERE name GLOB 'played *'").first_number());

  const bool is_royale = setup.seats > most_seats_in_a_race;
  if (setup.seats == 1 && has_usual_options(setup))
    raise_tally(database, "best " + setup.game, standing.score);
  if (setup.seats > 1 && standing.won) add_to_tally(database, "wins", 1);
  if (is_royale && standing.won) add_to_tally(database, "royales", 1);
  if (is_royale && standing.place <= Knockout::finalists) add_to_tally(database, "finals", 1);
}

void count_daily_course(Database& database, Day day) {
  Query(database, "INSERT OR IGNORE INTO daily_days VALUES (?)", day).exec();
  raise_tally(database, "streak", streak_on(day, read_career(database).daily_days));
}

void advance_missions(Database& database, const Setup& setup, const Standing& standing, Occasion occasion) {
  for (const Mission& mission : missions_of(occasion.began_on)) {
    const int before = read_progress(database, occasion.began_on, mission);
    const int after = std::min(mission.after(before, setup, standing), mission.goal);
    if (after <= before || (mission.kind == Mission::Kind::daily && occasion.is_past_course)) continue;

    Query(database, "REPLACE INTO missions VALUES (?, ?, ?)", occasion.began_on, mission.id(), after).exec();
    if (after < mission.goal) continue;

    pay(database, mission.reward);
    add_to_tally(database, "missions", 1);
  }
}

void award_achievements(Database& database) {
  const Career career = read_career(database);
  for (const Achievement& achievement : achievements()) {
    if (!achievement.is_reached_in(career.tallies) || career.achieved.contains(achievement.id())) continue;

    Query(database, "INSERT INTO achievements VALUES (?)", achievement.id()).exec();
    pay(database, achievement.reward);
  }
}

}  // namespace

Career read_career(const Database& database) {
  Career career;
  for (Query row(database, "SELECT name, value FROM tallies"); row.executeStep();)
    career.tallies[row.text(0)] = row.number(1);
  for (Query row(database, "SELECT id FROM achievements"); row.executeStep();)
    career.achieved.insert(row.text(0));
  for (Query row(database, "SELECT day FROM daily_days"); row.executeStep();)
    career.daily_days.insert(row.number(0));
  return career;
}

int read_progress(const Database& database, Day day, const Mission& mission) {
  return static_cast<int>(
      Query(database, "SELECT progress FROM missions WHERE day = ? AND id = ?", day, mission.id())
          .first_number());
}

void count_game(Database& database, const Setup& setup, const Standing& standing, Occasion occasion) {
  pay(database, standing.coins);
  count_feats(database, setup, standing);
  if (board_day(setup) != 0 && !occasion.is_past_course)
    count_daily_course(database, day_of_course(setup.seed));

  advance_missions(database, setup, standing, occasion);
  award_achievements(database);
}

void count_purchase(Database& database) {
  add_to_tally(database, "wares", 1);
  award_achievements(database);
}

}  // namespace hopline::client
