#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/crossing.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/race.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/hopping/hop.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/crossing/board_rig.hpp"

namespace hopline::crossing {
namespace {

static_assert(notice_ticks > prediction_horizon);

// What holds under every rule set.
struct AnyRace : testing::TestWithParam<std::uint32_t> {
  static Table race_of(std::size_t seats, std::vector<int> options) {
    return Table("race", seats, std::move(options), 1, GetParam());
  }
};

INSTANTIATE_TEST_SUITE_P(RuleSet, AnyRace, testing::Values(1U, 2U));

TEST_P(AnyRace, FrogsStartInOneCellAndPassThroughEachOther) {
  Table table = race_of(8, {3, 3});
  table.step(tap(Button::left), 1);
  table.wait(hop_ticks);
  table.step(tap(Button::right), 1);
  table.wait(hop_ticks);
  for (const Player& player : table.state.players) EXPECT_EQ(player.frog.spot, start_spot);
}

TEST_P(AnyRace, ADeathCostsASecondAndTheWayBack) {
  Table table = race_of(2, {3, 3});
  table.drown();
  table.wait(ticks_per_second - 1);
  EXPECT_TRUE(table.player().frog.dead());
  table.step();
  EXPECT_EQ(table.player().frog, Frog{});
  EXPECT_FALSE(table.state.finished);
}

TEST_P(AnyRace, TheThirdCrossingLeavesTheOthersFifteenSeconds) {
  Table table = race_of(2, {3, 3});
  for (int crossing = 1; crossing <= 3; ++crossing) {
    EXPECT_EQ(table.state.race.ends_at, round_limit(3));
    table.wait(respawn_ticks);
    table.cross();
    EXPECT_EQ(table.player().score, crossing * (1000 + row_points));
    EXPECT_TRUE(table.scene().banner && table.sounds("crossing-late/cross"));
  }
  EXPECT_EQ(table.state.race.ends_at, table.state.tick + 15 * ticks_per_second);
}

TEST_P(AnyRace, FinishersArePlacedByTickAndTheRestByProgress) {
  Table table = race_of(6, {1, 2});
  table.player(4).crossings = table.player(5).crossings = 1;
  table.about_to_land({start_spot.x, goal_row}, 4);
  table.cross(5);
  table.finish(0);
  table.cross(1);
  table.player(3).furthest = 9;
  table.wait(grace_ticks + notice_ticks);
  ASSERT_TRUE(table.state.finished);
  for (SeatId seat = 0;
       const auto& [place, points] : {std::pair{3, 6}, {4, 5}, {6, 3}, {5, 4}, {1, 10}, {1, 10}}) {
    EXPECT_EQ(table.standing(seat).place, place);
    EXPECT_EQ(table.standing(seat).points, points);
    EXPECT_EQ(table.standing(seat++).won, place == 1);
  }
}

TEST_P(AnyRace, PointsOverRoundsOnHarderCoursesDecideTheWinner) {
  Table table = race_of(2, {3, 1});
  int level = 0;
  for (const SeatId winner : {0U, 1U, 1U}) {
    EXPECT_GT(course_of(table.world, table.state, 0).level, level);
    level = course_of(table.world, table.state, 0).level;
    table.finish(winner);
    table.finish(1 - winner);
    EXPECT_TRUE(Crossing::standings(table.world, table.state).round_over);
    table.wait(results_ticks + countdown_ticks);
  }
  EXPECT_TRUE(table.state.finished);
  EXPECT_EQ(table.standing(0).points, 26);
  EXPECT_EQ(table.standing(1).points, 28);
  EXPECT_TRUE(table.standing(1).won);
}

TEST_P(AnyRace, NobodyMovesInTheCountdownToARound) {
  Table table = race_of(2, {2, 1});
  table.wait(round_limit(1) + results_ticks);
  EXPECT_EQ(table.scene().countdown, countdown_ticks);
  for (Tick tick = 0; tick < countdown_ticks; ++tick) table.step(tap(Button::up));
  EXPECT_EQ(table.player().frog, Frog{});
  table.step(tap(Button::up));
  EXPECT_EQ(table.player().frog.phase, Phase::hopping);
}

TEST_P(AnyRace, ARoundHasATimeLimit) {
  Table table = race_of(2, {1, 1});
  table.wait(round_limit(1) + notice_ticks);
  EXPECT_TRUE(table.state.finished);
}

TEST_P(AnyRace, AnAbsentFrogIsLiftedToTheLastGrassItStoodOn) {
  Table table = race_of(2, {3, 3});
  table.player().frog.spot.row = 3;
  table.step(absent_input);
  EXPECT_EQ(table.player().frog.spot.row, start_row);
  table.about_to_land({start_spot.x, middle_row});
  table.step();
  table.step(tap(Button::up));
  table.step(absent_input);
  table.wait(100);
  EXPECT_EQ(table.player().frog.spot.row, middle_row);
  EXPECT_EQ(table.player().deaths, 0);
}

TEST_P(AnyRace, InputsAfterASeatHasFinishedChangeNothing) {
  Table still = race_of(2, {1, 1});
  still.finish(0);
  Table fidgeting = still;
  for (Tick tick = 0; tick < 300; ++tick) {
    still.step();
    fidgeting.step(tick % 2 == 0 ? tap(Button::down) : absent_input);
  }
  EXPECT_EQ(encode(still.state), encode(fidgeting.state));
}

}  // namespace
}  // namespace hopline::crossing
