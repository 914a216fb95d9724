#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "common/codec/archive.hpp"
#include "common/games/crossing/look/look.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/crossing.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/crossing/board_rig.hpp"

namespace hopline::crossing {
namespace {

TEST(Classic, OneCrossingWinsAndStopsEverything) {
  Table table("classic");
  table.cross();
  EXPECT_TRUE(table.state.finished);
  EXPECT_TRUE(table.standing().won);
  EXPECT_EQ(table.scene().banner->title.str(), "Across!");
  EXPECT_TRUE(table.sounds("crossing-late/cross"));
}

TEST(Classic, OneDeathLosesAndTheScreenSaysWhich) {
  Table table("classic");
  table.drown();
  EXPECT_TRUE(table.state.finished);
  EXPECT_FALSE(table.standing().won);
  EXPECT_EQ(outcome(table.world, table.state, 0).fate.str(), "Fell in the water!");
  EXPECT_EQ(table.scene().banner->title.str(), "Fell in the water!");
  EXPECT_TRUE(table.sounds("crossing/splash"));
}

TEST(Classic, EachDeathHasWordsAndASoundOfItsOwn) {
  std::set<std::string> said;
  for (const Phase phase : {Phase::run_over, Phase::drowned, Phase::swept_away, Phase::bitten}) {
    Table table("classic");
    table.step();
    table.player().frog = {.phase = phase, .age = 0};
    said.insert(table.scene().banner->title.str());
    said.emplace(table.scene().cues.at(0).kind->sound);
  }
  EXPECT_EQ(said.size(), 8U);
}

TEST(Classic, ScoresLikeOneArcadeCrossing) {
  Table classic("classic");
  Table arcade("arcade");
  for (Table* table : {&classic, &arcade}) {
    table->wait(course_of(table->world, table->state, 0).opening);
    for (Tick tick = 0; tick < goal_row * hop_ticks; ++tick)
      table->step(tick % hop_ticks == 0 ? tap(Button::up) : SeatInput{});
  }
  EXPECT_GE(classic.player().score, 1100);
  EXPECT_EQ(classic.player().score, arcade.player().score);
}

TEST(Arcade, AHopIsHeardAndSeenInItsFirstTick) {
  Table table("arcade");
  const float before = table.scene().sprites.back().at.x;
  table.step(tap(Button::left));
  EXPECT_TRUE(table.sounds("crossing/hop"));
  EXPECT_LT(table.scene().sprites.back().at.x, before - 8);
}

TEST(Arcade, ThreeDeathsEachReturnTheFrogUntilTheGameIsLost) {
  Table table("arcade");
  for (int lives = 3; lives > 0; --lives) {
    EXPECT_EQ(table.field("LIVES").count, lives);
    EXPECT_EQ(table.player().frog.spot, start_spot);
    EXPECT_FALSE(table.state.finished);
    table.drown();
    table.wait(respawn_ticks);
  }
  EXPECT_TRUE(table.state.finished);
  EXPECT_FALSE(table.standing().won);
  EXPECT_EQ(table.standing().deaths, 3);
}

TEST(Arcade, ACrossingScoresAThousandAndStartsTheNextLevel) {
  Table table("arcade");
  EXPECT_EQ(table.player().score, 0);
  table.wait(30 * ticks_per_second);
  table.cross();
  EXPECT_EQ(table.player().score, 1000 + row_points);
  EXPECT_TRUE(table.scene().banner && table.sounds("crossing-late/cross"));
  EXPECT_EQ(table.field("LEVEL").text.str(), "1");
  table.wait(respawn_ticks);
  EXPECT_EQ(table.player().frog.spot, start_spot);
  EXPECT_EQ(table.field("LEVEL").text.str(), "2");
}

TEST(Arcade, AQuickCrossingEarnsABonus) {
  Table table("arcade");
  table.wait(5 * ticks_per_second);
  table.cross();
  EXPECT_EQ(table.player().score, 1000 + row_points + 400);
}

TEST(Arcade, OnlyANewFurthestRowScores) {
  Table table("arcade");
  for (int visit = 0; visit < 2; ++visit) {
    table.about_to_land({centre_of(0), middle_row});
    table.step();
    EXPECT_EQ(table.player().score, 10);
    table.drown();
    table.wait(respawn_ticks);
  }
}

TEST(Arcade, AFlyPaysPointsAndCoinsOnceAndOnlyToItsSeat) {
  Table table("arcade", 2);
  const Spot fly = course_of(table.world, table.state, 0).flies.back();
  for (const SeatId seat : {0U, 0U, 1U}) {
    table.about_to_land(fly, seat);
    table.step();
    EXPECT_EQ(table.player(seat).score, row_points + fly_points);
    EXPECT_EQ(table.standing(seat).coins, fly_coins);
  }
}

TEST(Arcade, EveryTwentyThousandPointsIsALife) {
  Table table("arcade");
  table.player().score = 39'500;
  table.cross();
  EXPECT_EQ(table.field("LIVES").count, 4);
  table.wait(respawn_ticks);
  table.cross();
  EXPECT_EQ(table.field("LIVES").count, 4);
}

TEST(Arcade, TheFastCarSoundsItsHornBeforeItComes) {
  Table table("arcade");
  table.player().crossings = racer_level - 1;
  const Lane lane =
      *std::ranges::find(course_of(table.world, table.state, 0).lanes, 3 * board_width, &Lane::loop);
  const int edge = centre_of(lane.velocity > 0 ? 0 : columns - 1);
  while (table.sounds("crossing/horn")) table.step();
  while (!table.sounds("crossing/horn")) table.step();
  Tick warning = 0;
  while (!lane.touches(edge, table.state.tick + warning)) ++warning;
  EXPECT_GE(warning, 45);
  EXPECT_LE(warning, 70);
}

TEST(Arcade, RefusesAStateThatItsRulesCannotStep) {
  const auto loads = [](auto change) {
    Table table("arcade");
    change(table.state);
    return Adapter<Crossing>(table.world.setup()).load(encode(table.state));
  };
  EXPECT_TRUE(loads([](State&) {}));
  EXPECT_FALSE(loads([](State& state) { state.runs.clear(); }));
  EXPECT_FALSE(loads([](State& state) { state.players.emplace_back(); }));
  EXPECT_FALSE(loads([](State& state) {
    state.players[0].frog = {.phase = Phase::hopping, .age = 1, .facing = Direction::down};
  }));
}

}  // namespace
}  // namespace hopline::crossing
