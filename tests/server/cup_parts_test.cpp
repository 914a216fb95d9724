// A cup's table, ballot and awards, each apart from any room.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/awards.hpp"
#include "server/rooms/ballot.hpp"
#include "server/rooms/contestant.hpp"
#include "server/rooms/cup_table.hpp"
#include "tests/support/seeded_entropy.hpp"

namespace hopline::test {
namespace {

using server::Contestant;
using server::Feats;
using server::RaceResult;
using testing::ElementsAre;

std::vector<Contestant> contestants_from(server::PlayerId first, std::size_t count) {
  std::vector<Contestant> all;
  for (server::PlayerId id = first; all.size() < count; ++id) all.push_back({id, id, {std::to_string(id)}});
  return all;
}

RaceResult placed(int place, bool has_run = true) { return {{.place = place}, has_run}; }

std::vector<std::string> lines_of(const server::CupTable& table) {
  std::vector<std::string> lines;
  for (const CupStanding& row : table.view()) {
    lines.push_back(std::to_string(row.place) + ". #" + row.player.name + " " + std::to_string(row.points) +
                    " +" + std::to_string(row.gained));
  }
  return lines;
}

TEST(CupTable, CarriesPointsOverAndGivesNoPlaceToASeatThatDidNotRun) {
  server::CupTable table;
  table.line_up(contestants_from(1, 4));
  table.score(std::vector{placed(4), placed(1, false), placed(2), placed(2)});
  EXPECT_THAT(lines_of(table), ElementsAre("1. #3 10 +10", "1. #4 10 +10", "3. #1 6 +6", "4. #2 0 +0"));

  table.line_up(contestants_from(1, 3));
  table.score(std::vector{placed(1), placed(2), placed(3)});
  EXPECT_THAT(lines_of(table), ElementsAre("1. #3 16 +6", "1. #1 16 +10", "3. #4 10 +0", "4. #2 8 +8"));
}

TEST(CupTable, IsBoundedAndForgetsTheAbsentWithTheFewestPoints) {
  server::CupTable table;
  for (server::PlayerId race = 0; race < 9; ++race) {
    table.line_up(contestants_from(1 + 8 * race, 8));
    table.score(
        std::vector{placed(1), placed(2), placed(3), placed(4), placed(5), placed(6), placed(7), placed(8)});
  }

  const std::vector<CupStanding> rows = table.view();
  ASSERT_EQ(rows.size(), server::most_cup_rows);
  for (const CupStanding& row : rows) EXPECT_TRUE(row.member > 64 || row.points >= 8);
  EXPECT_EQ(rows.back().points, 1);
}

TEST(CupTable, KnowsWhoCameBackAndWhoFinishedClosest) {
  server::CupTable table;
  const auto timed = [](int place, Tick time) {
    return RaceResult{{.place = place, .round_time = time}, true};
  };
  for (const std::vector<RaceResult>& results : {std::vector{timed(1, 100), timed(2, 107), timed(3, 200)},
                                                 {timed(1, 100), timed(3, 300), timed(2, 200)},
                                                 {timed(1, 100), timed(3, 300), timed(2, 200)}}) {
    table.line_up(contestants_from(1, 3));
    table.score(results);
  }
  table.award(3);

  std::vector<std::pair<Award, int>> awards;
  for (const CupStanding& row : table.view()) awards.emplace_back(row.award.value(), row.award_figure);
  EXPECT_THAT(awards, ElementsAre(std::pair(Award::most_wins, 3), std::pair(Award::comeback, 1),
                                  std::pair(Award::closest_finish, 7)));
}

TEST(Awards, GoRoundAsFarAsTheTruthAllows) {
  const std::vector<Feats> everyone{
      {.races = 3, .wins = 1, .coins = 9}, {.races = 3, .wins = 1}, {.races = 2}};
  const std::vector<server::Honour> honours = server::hand_out_awards(everyone, 3);

  EXPECT_EQ(honours[0].award, Award::most_coins);
  EXPECT_EQ(honours[1].award, Award::most_wins);
  EXPECT_EQ(std::pair(honours[2].award, honours[2].figure), std::pair(Award::good_sport, 2));
}

// The higher, the better.
int merit_in(Award award, const Feats& feats) {
  const std::array merits{feats.races,
                          feats.wins,
                          -feats.closest_gap.value_or(99),
                          feats.deaths,
                          feats.races_run == 3 ? -feats.deaths : -99,
                          feats.coins,
                          feats.places_gained,
                          feats.podiums,
                          feats.emotes};
  return merits.at(static_cast<std::size_t>(award));
}

TEST(Awards, AreDistinctAndTrueAndNeverForNothing) {
  Random random(1);
  const auto few = [&] { return random.between(0, 3); };

  for (int round = 0; round < 300; ++round) {
    std::vector<Feats> everyone(static_cast<std::size_t>(random.between(1, 10)));
    for (Feats& feats : everyone) feats = {3, few(), few(), few(), few(), few(), few(), few(), few()};
    const std::vector<server::Honour> honours = server::hand_out_awards(everyone, 3);

    std::set<Award> given;
    for (std::size_t player = 0; player < everyone.size(); ++player) {
      const auto [award, figure] = honours.at(player);
      const int merit = merit_in(award, everyone[player]);

      EXPECT_TRUE(given.insert(award).second || award == Award::good_sport);
      EXPECT_TRUE(figure > 0 && (figure == merit || figure == -merit));
      for (const Feats& rival : everyone) EXPECT_GE(merit, merit_in(award, rival));
    }
  }
}

// A ballot asks no more of a race than its game, so any mode will do.
struct Ballots : testing::Test {
  Ballots() {
    for (const char* game : {"crossing", "trail", "ducks", "asteroids", "runner", "castle"})
      races.push_back(choose_game(game, ""));
  }

  std::set<std::string> offered() const {
    std::set<std::string> names;
    for (const Candidate& candidate : ballot.view()) names.insert(candidate.game);
    return names;
  }

  std::set<std::string> winners() {
    std::set<std::string> names;
    for (int draw = 0; draw < 50; ++draw) names.emplace(ballot.winner(entropy)->game->id);
    return names;
  }

  std::vector<GameChoice> races;
  SeededEntropy entropy{1};
  server::Ballot ballot;
};

TEST_F(Ballots, OfferWhatHasNotBeenPlayedAndThenWhatWasPlayedLongestAgo) {
  const std::vector played{find_game("ducks"), find_game("trail"), find_game("runner"), find_game("ducks")};
  races.erase(races.begin());
  ballot.offer(races, played, entropy);
  EXPECT_THAT(offered(), ElementsAre("asteroids", "castle", "trail"));
}

TEST_F(Ballots, GoToTheMostVotesAndOtherwiseByChance) {
  ballot.offer(races, {}, entropy);
  EXPECT_EQ(winners(), offered());

  const std::vector<Contestant> voters = contestants_from(1, 3);
  ballot.cast(voters[0], 0);
  ballot.cast(voters[1], 2);
  ballot.cast(voters[2], 3);
  EXPECT_EQ(winners(), (std::set{ballot.view()[0].game, ballot.view()[2].game}));

  ballot.cast(voters[0], 2);
  EXPECT_THAT(winners(), ElementsAre(ballot.view()[2].game));
}

TEST_F(Ballots, ReplaceOnlyTheCandidateThatSomeoneLacks) {
  ballot.offer(races, {}, entropy);
  const std::vector<Candidate> before = ballot.view();
  const std::vector<Contestant> voters = contestants_from(1, 2);
  ballot.cast(voters[0], 0);
  ballot.cast(voters[1], 1);

  std::erase_if(races, [&](GameChoice race) { return race.game->id == before[0].game; });
  ballot.offer(races, {}, entropy);
  EXPECT_EQ(offered().size(), 3U);
  EXPECT_FALSE(offered().contains(before[0].game) || ballot.has_vote_of(1));
  EXPECT_THAT(winners(), ElementsAre(before[1].game));
}

}  // namespace
}  // namespace hopline::test
