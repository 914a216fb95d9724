#include "client/profile/missions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// The length of the run of days that has `day` in it.
int run_through(Day day, const std::set<Day>& played) {
  if (!played.contains(day)) return 0;

  Day first = day;
  Day last = day;
  while (played.contains(first - 1)) --first;
  while (played.contains(last + 1)) ++last;
  return last - first + 1;
}

}  // namespace

Day day_of_course(std::uint64_t seed) {
  return day_at(std::chrono::sys_days(std::chrono::year(static_cast<int>(seed / 10000 % 10000)) /
                                      static_cast<int>(seed / 100 % 100) / static_cast<int>(seed % 100)));
}

std::string Mission::id() const { return fmt::format("{} {}", static_cast<int>(kind), game ? game->id : ""); }

Text Mission::task() const {
  const Text::Argument where{"game", game ? game_title(*game).name : Message{}};

  switch (kind) {
    case Kind::play:
      return tr_plural("Play {count} game of {game}", "Play {count} games of {game}", goal, {where});
    case Kind::score: return tr("Score {score} in {game}", {{"score", figure(goal)}, where});
    case Kind::collect: return tr_plural("Pick up {count} coin", "Pick up {count} coins", goal);
    case Kind::race: return tr_plural("Run {count} race", "Run {count} races", goal);
    case Kind::win: return tr("Win a race");
    default: return tr("Play today's daily course");
  }
}

int Mission::after(int progress, const Setup& setup, const Standing& standing) const {
  if (standing.score <= 0 || (game && game->id != setup.game)) return progress;

  const bool is_race = setup.seats > 1;
  switch (kind) {
    case Kind::score:
      return is_race || !has_usual_options(setup) ? progress : std::max(progress, standing.score);
    case Kind::collect: return progress + std::clamp(standing.coins, 0, goal);
    case Kind::race: return progress + (is_race ? 1 : 0);
    case Kind::win: return progress + (is_race && standing.won ? 1 : 0);
    case Kind::daily: return progress + (board_day(setup) != 0 ? 1 : 0);
    default: return progress + 1;
  }
}

// The first two go round the games, so that each comes up every few days and never twice in one.
std::array<Mission, 3> missions_of(Day day) {
  using Kind = Mission::Kind;
  Random random(static_cast<std::uint64_t>(day));

  const std::vector<const Game*> all = games_in_menus();
  const auto turn = static_cast<std::size_t>(day);
  const auto stride = static_cast<std::size_t>(random.between(1, static_cast<int>(all.size()) - 1));
  const Game* scored = all[(turn + stride) % all.size()];

  const Mission play{Kind::play, all[turn % all.size()], random.between(2, 3), 100};
  const Mission collect{Kind::collect, nullptr, 10 * random.between(3, 6), 200};
  const Mission wild =
      random.pick(std::array{collect, Mission{Kind::race, nullptr, 2, 200},
                             Mission{Kind::win, nullptr, 1, 200}, Mission{Kind::daily, nullptr, 1, 200}});
  return {play, {Kind::score, scored, milestones_of(*scored).front().score, 150}, wild};
}

// A clock that is set back makes played days lie ahead, and must not break their run. Nor must a clock that
// was once far ahead stop a new one.
int streak_on(Day today, const std::set<Day>& played) {
  const auto next = played.upper_bound(today);
  const int ahead = next == played.end() ? 0 : run_through(*played.rbegin(), played);
  return std::max({run_through(today, played), run_through(today - 1, played), ahead});
}

}  // namespace hopline::client
