#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <map>
#include <set>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/castle/castle_rig.hpp"

namespace hopline::castle {
namespace {

struct CastleEnemies : CastleTest {
  void SetUp() override { stand_at(open_column); }

  // The hero comes down on one, `off` pixels from its middle.
  void drop_on(Breed breed, int off) {
    stand_at(open_column);
    add_enemy(breed, state.hero.at.x + off * pixel);
    state.hero = {
        .at = state.hero.at + Xy{0, enemy_extent.y + pixel}, .velocity = {0, -4 * pixel}, .grounded = false};
    step();
  }

  void shoot(Breed breed) {
    stand_at(open_column);
    state.ammunition = 1;
    add_enemy(breed, state.hero.at.x + 3 * tile);
    step(tap(Button::secondary));
    until([&] { return state.bullets.empty(); });
  }

  // In one tick, with the hero two tiles to its left.
  int pace(Breed breed, int column) {
    stand_at(column);
    add_enemy(breed, state.hero.at.x + 2 * tile);
    step();
    return state.hero.at.x + 2 * tile - state.enemies[0].x;
  }
};

TEST_F(CastleEnemies, ABeetleChasesAndItsTouchCostsALife) {
  add_enemy(Breed::beetle, state.hero.at.x - 3 * tile);
  ASSERT_TRUE(until([&] { return state.phase == Phase::caught; }));
  EXPECT_EQ(state.lives, 2);
}

TEST_F(CastleEnemies, AStompedBeetleScoresAndIsGone) {
  drop_on(Breed::beetle, 30);
  EXPECT_TRUE(hears("castle/stomp"));
  EXPECT_GT(state.hero.velocity.y, 0);
  step({}, 60);
  EXPECT_TRUE(state.enemies.empty());
  EXPECT_EQ(state.enemies_beaten, 1);
}

TEST_F(CastleEnemies, AStalkerIsHardToStompAndDiesToABullet) {
  drop_on(Breed::stalker, 5);
  EXPECT_TRUE(hears("castle/stomp"));
  shoot(Breed::stalker);
  EXPECT_TRUE(hears("castle/zap"));
  EXPECT_EQ(state.ammunition, 0);
  drop_on(Breed::stalker, 30);
  EXPECT_EQ(state.phase, Phase::caught);
}

TEST_F(CastleEnemies, AStalkerFollowsOnlyNowAndThen) {
  std::set<bool> moods;
  for (Tick tick = 0; tick < 1000; ++tick) {
    pace(Breed::stalker, open_column);
    moods.insert(state.enemies[0].chases);
  }
  EXPECT_EQ(moods.size(), 2U);
}

TEST_F(CastleEnemies, ASkaterCannotBeKilledAndStompingItScoresThreeTimes) {
  shoot(Breed::skater);
  EXPECT_EQ(state.enemies.at(0).dazed, 0);
  for (const int beaten : {1, 2, 3, 3}) {
    drop_on(Breed::skater, 0);
    EXPECT_EQ(state.enemies_beaten, beaten);
  }
  step({}, dazed_ticks);
  EXPECT_EQ(state.enemies.at(0).dazed, 0);
}

TEST_F(CastleEnemies, OnlyASkaterWalksOnWater) {
  const int gap = find([](const Cell& cell) { return cell.tile == Tile::water; }).x;
  for (const Breed breed : {Breed::beetle, Breed::skater}) {
    stand_at(gap - 1);
    add_enemy(breed, middle_of(gap + 2));
    step({}, 240);
    EXPECT_EQ(state.deaths > 0, breed == Breed::skater);
  }
}

TEST_F(CastleEnemies, SkatersAreFasterAndAllAreFasterFurtherOn) {
  EXPECT_GT(pace(Breed::skater, open_column), pace(Breed::beetle, open_column));
  EXPECT_GT(pace(Breed::beetle, level().flags.back()), pace(Breed::beetle, open_column));
}

TEST(Castle, EnemiesPatrolAtDifferentSpeedsAndBlockEachOther) {
  std::set<int> speeds;
  int meetings = 0;
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    CastleRig rig(seed);
    std::map<int, int> places;
    rig.autoplay(last_tick, [&] {
      for (const Enemy& one : rig.state.enemies) {
        if (!one.chases && places.contains(one.post)) speeds.insert(std::abs(one.x - places[one.post]));
        places[one.post] = one.x;
        for (const Enemy& other : rig.state.enemies) {
          if (other.post <= one.post || post_of(rig.level(), one).row != post_of(rig.level(), other).row)
            continue;
          ASSERT_GE(other.x - one.x, 2 * enemy_extent.x);
          meetings += other.x - one.x < 2 * enemy_extent.x + 4 * pixel ? 1 : 0;
        }
      }
    });
  }
  EXPECT_GT(speeds.size(), 10U);
  EXPECT_GT(meetings, 0);
}

}  // namespace
}  // namespace hopline::castle
