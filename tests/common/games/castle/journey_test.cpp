// Levels, flags, lives, the clock and the castle.
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>

#include "common/codec/archive.hpp"
#include "common/games/castle/look/look.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/castle/castle_rig.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::castle {
namespace {

TEST(Castle, EveryLevelHasRiversBridgesTunnelsWallsAndFlagsAndComesFromItsSeed) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const CastleRig rig(seed);
    for (const Tile kind : {Tile::water, Tile::bridge, Tile::cave, Tile::wall})
      EXPECT_NO_THROW(rig.find(kind));
    EXPECT_GE(rig.level().flags.size(), 7U);
    EXPECT_LT(std::ssize(rig.level().columns), most_columns);
    EXPECT_EQ(rig.find(Tile::cave), CastleRig(seed).find(Tile::cave));
  }
  EXPECT_NE(CastleRig(1).level().marks, CastleRig(2).level().marks);
}

TEST_F(CastleTest, TheHudGivesAllThatAPlayerNeedsUnderMountainsAndClouds) {
  for (const auto& [label, text] :
       {std::pair{"POSITION", "4, 2"}, {"COINS", "0"}, {"BULLETS", "0"}, {"LIVES", "3"}, {"TIME", "300"}})
    EXPECT_EQ(hud(label).text.str(), text);
  EXPECT_NE(scene().guide.str().find("{up}: jump"), std::string::npos);
  EXPECT_FALSE(sprites("castle/mountains").empty() || sprites("castle/cloud").empty() ||
               scene().music.empty());
}

TEST_F(CastleTest, WaterCostsALifeBackToTheLastFlagAndLeavesAMarker) {
  const int gap = find(Tile::water).x;
  stand_at(gap);
  ASSERT_TRUE(until([&] { return hears("castle/splash"); }));
  const int flag = *std::prev(std::ranges::upper_bound(level().flags, gap));
  ASSERT_TRUE(until([&] { return state.phase == Phase::playing; }));
  EXPECT_EQ(std::pair(state.lives, state.hero.at.x), std::pair(2, middle_of(flag)));
  stand_at(gap - 1);
  EXPECT_EQ(sprites("castle/marker").at(0).at.x, sprites(characters[1].side)[0].at.x + 64);
}

TEST_F(CastleTest, AFlagIsRaisedWhenPassedAndIsWhereTheNextLifeBegins) {
  stand_at(level().flags[1] - 1);
  EXPECT_EQ(sprites("castle/flag").at(0).pose, 0);
  step(hold(Button::right), 30);
  EXPECT_GT(sprites("castle/flag").at(0).pose, 0);
  state.clock = 1;
  step({}, dying_ticks + 1);
  EXPECT_EQ(state.hero.at.x, middle_of(level().flags[1]));
}

TEST_F(CastleTest, TheClockRunningOutCostsALifeAndTheLastLifeEndsTheGame) {
  for (const int lives : {2, 1, 0}) {
    EXPECT_GT(state.clock, 0);
    state.clock = 1;
    step();
    EXPECT_EQ(scene().banner->title.str(), "Out of time!");
    step({}, dying_ticks);
    EXPECT_EQ(std::pair(state.lives, state.finished), std::pair(lives, lives == 0));
  }
  EXPECT_FALSE(standing().won);
}

TEST_F(CastleTest, TheHeroWalksInUnderFireworksAndTheScoreIsAddedUp) {
  state.coins = 7;
  state.enemies_beaten = 2;
  state.clock = 100 * ticks_per_second + 30;
  state.flag = static_cast<int>(level().flags.size()) - 1;
  stand_at(level().door - 3);
  EXPECT_TRUE(hears("castle/fanfare"));
  EXPECT_TRUE(until([&] { return hears("castle/firework"); }));
  ASSERT_TRUE(until([&] { return state.finished; }));
  EXPECT_EQ(column_at(state.hero.at.x), level().door);
  EXPECT_TRUE(standing().won);
  EXPECT_EQ(outcome(world, state, 0).parts.size(), 4U);
  EXPECT_EQ(hud("TIME").text.str(), "101");
  EXPECT_EQ(sprites("castle/stars").at(0).opacity, 1);
  EXPECT_EQ(standing().score, 505 + 3000 + 70 + 200);
}

TEST(Castle, EachEventHasASound) {
  EXPECT_EQ(look().cues.size(), static_cast<std::size_t>(last_events.back()) + 1);
  for (const CueKind* cue : look().cues) EXPECT_FALSE(cue->sound.empty());
}

TEST_F(CastleTest, TheFullestSnapshotFitsOneDatagram) {
  state.marks = Marks(2 * most_columns);
  state.enemies.assign(most_enemies, {most_columns, most_columns * tile, true, true, dazed_ticks});
  state.bullets.assign(most_bullets, {{most_columns * tile, rows * tile}, true, bullet_ticks});
  for (int event = 0; event < 100; ++event) state.raise(Event::blue_rocket, {most_columns * tile, 0}, 500);
  EXPECT_TRUE(test::fits_a_datagram(encode(state)));
}

// In shards, so that they run side by side.
struct CastlePilot : testing::TestWithParam<std::uint64_t> {};

TEST_P(CastlePilot, Finishes200LevelsInTwoToFourMinutesEach) {
  for (std::uint64_t seed = GetParam(); seed < 200; seed += 2) {
    CastleRig rig(seed);
    rig.autoplay(last_tick, [] {});
    ASSERT_TRUE(rig.standing().won) << "seed " << seed << " at column " << column_at(rig.state.died_at.x);
    EXPECT_EQ(rig.state.deaths, 0) << "seed " << seed << " at column " << column_at(rig.state.died_at.x);
    EXPECT_TRUE(rig.state.since >= 2 * 3600 && rig.state.since <= 4 * 3600)
        << "seed " << seed << ": " << rig.state.since;
  }
}

INSTANTIATE_TEST_SUITE_P(Shard, CastlePilot, testing::Values(0, 1));

}  // namespace
}  // namespace hopline::castle
