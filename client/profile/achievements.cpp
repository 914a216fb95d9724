#include "client/profile/achievements.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/game_titles.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

struct Feat {
  Message name;
  Message task;  // {goal} is its goal
  const char* tally;
  int goal;
  int reward;
};

constexpr auto feats_in_any_game = std::to_array<Feat>({
    {tr("Warming up"), tr("Play {goal} games"), "games", 10, 50},
    {tr("One more go"), tr("Play {goal} games"), "games", 250, 400},
    {tr("All-rounder"), tr("Play {goal} different games"), "kinds", 6, 150},
    {tr("First past the post"), tr("Win a race"), "wins", 1, 100},
    {tr("Champion"), tr("Win {goal} races"), "wins", 25, 500},
    {tr("Top ten"), tr("Finish a royale among the first ten"), "finals", 1, 200},
    {tr("Last frog standing"), tr("Win a royale"), "royales", 1, 750},
    {tr("Three in a row"), tr("Play the daily course {goal} days running"), "streak", 3, 100},
    {tr("A good week"), tr("Play the daily course {goal} days running"), "streak", 7, 300},
    {tr("Creature of habit"), tr("Play the daily course {goal} days running"), "streak", 30, 1000},
    {tr("Errand frog"), tr("Complete {goal} missions"), "missions", 10, 200},
    {tr("Secret agent"), tr("Complete {goal} missions"), "missions", 60, 750},
    {tr("Deep pockets"), tr("Pick up {goal} coins"), "coins", 5000, 400},
    {tr("Well dressed"), tr("Buy {goal} things to wear"), "wares", 10, 300},
});

constexpr std::array milestone_rewards{50, 150, 400};

std::vector<Achievement> list_achievements() {
  std::vector<Achievement> all;
  all.reserve(feats_in_any_game.size() + milestone_rewards.size() * games().size());
  for (const Feat& feat : feats_in_any_game)
    all.push_back(
        {feat.name, Text(feat.task).with({"goal", figure(feat.goal)}), feat.tally, feat.goal, feat.reward});

  for (const Game* game : games_in_menus()) {
    for (std::size_t step = 0; const Milestone& milestone : milestones_of(*game)) {
      const Text task = tr("Score {score} in {game}",
                           {{"score", figure(milestone.score)}, {"game", game_title(*game).name}});
      all.push_back({milestone.name, task, "best " + std::string(game->id), milestone.score,
                     milestone_rewards[step++]});
    }
  }
  return all;
}

}  // namespace

int Achievement::progress_in(const Tallies& tallies) const {
  const auto found = tallies.find(tally);
  return found == tallies.end() ? 0 : std::min(found->second, goal);
}

const std::vector<Achievement>& achievements() {
  static const std::vector<Achievement> all = list_achievements();
  return all;
}

}  // namespace hopline::client
