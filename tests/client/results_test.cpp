// The tables that end a round and a race.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "client/screens/results.hpp"
#include "client/ui/page.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/text/text.hpp"

namespace hopline::test {
namespace {

using testing::ElementsAre;

// Its rank, name and cells, with bars between them.
std::vector<std::string> printed(const std::vector<client::Row>& rows) {
  std::vector<std::string> lines;
  for (const client::Row& row : rows) {
    std::string line = row.rank.str() + "|" + row.title.str();
    for (const Text& cell : row.cells) line += "|" + cell.str();
    lines.push_back(line);
  }
  return lines;
}

// Ann and Bo have the same points, and Bo the lower total time. Cy did not finish this round, and Di has
// left.
struct Results : testing::Test {
  std::vector<Participant> players{{"Ann"}, {"Bo"}, {"Cy"}, {"Di"}};
  Standings standings{
      .seats =
          {{.place = 2,
            .points = 18,
            .round_place = 1,
            .round_points = 10,
            .round_time = 3599,
            .total_time = 7300},
           {.place = 1,
            .won = true,
            .points = 18,
            .round_place = 2,
            .round_points = 8,
            .round_time = 3601,
            .total_time = 7299},
           {.place = 3, .points = 1, .round_place = 3, .progress = 2, .total_time = 9000},
           {.place = 4, .points = 6, .round_place = 4, .round_time = 30, .total_time = 8000, .left = true}},
      .round = 2,
      .rounds = 2,
      .goal = 3,
      .round_over = true,
      .timed = true};
};

TEST_F(Results, ATimedRoundShowsTimesGapsProgressAndWhoLeft) {
  EXPECT_THAT(printed(client::round_page(players, standings, 0).rows),
              ElementsAre("||Time|Gap|Points|Total", "1|Ann|59.98||+10|18 pts",
                          "2|Bo|1:00.02|+0.04|+8|18 pts", "3|Cy|2 of 3||+0|1 pt", "4|Di|left||+0|6 pts"));
}

TEST_F(Results, ATimedPodiumShowsTheTotalTimesThatSettleATie) {
  const client::Page page = client::podium_page(players, standings, std::nullopt);
  EXPECT_EQ(page.heading.str(), "Bo wins!");
  EXPECT_THAT(printed(page.rows), ElementsAre("1|Bo|2:01.65|18 pts", "2|Ann|2:01.67|18 pts",
                                              "3|Cy|2:30.00|1 pt", "4|Di|left|6 pts"));
}

TEST_F(Results, AnUntimedRaceShowsPointsAloneAndMayBeTied) {
  standings.timed = false;
  standings.seats[0].place = 1;
  standings.seats[0].won = true;

  const client::Page round = client::round_page(players, standings, 0);
  EXPECT_EQ(round.style, client::Page::Style::dialog);
  EXPECT_EQ(printed(round.rows).at(0), "1|Ann|+10|18 pts");

  const client::Page podium = client::podium_page(players, standings, 0);
  EXPECT_EQ(podium.heading.str(), "You share the win!");
  EXPECT_EQ(printed(podium.rows).at(0), "1|Ann|18 pts");
  EXPECT_EQ(client::podium_page(players, standings, std::nullopt).heading.str(), "A tie!");
  EXPECT_EQ(client::podium_page(players, standings, 2).heading.str(), "You came 3rd");
}

}  // namespace
}  // namespace hopline::test
