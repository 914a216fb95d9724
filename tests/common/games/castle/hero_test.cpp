// Walking, jumping, and what the hero picks up.
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "common/games/castle/rules/hero.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/castle/castle_rig.hpp"

namespace hopline::castle {
namespace {

TEST_F(CastleTest, WalksBothWaysAndDownStops) {
  stand_at(5);
  step(hold(Button::right), 15);
  EXPECT_GT(state.hero.at.x, middle_of(5));
  step(tap(Button::down));
  EXPECT_EQ(state.hero.velocity.x, 0);
  step(hold(Button::left), 600);
  EXPECT_EQ(state.hero.at.x, hero_extent.x);
  EXPECT_TRUE(sprites(characters[1].side)[0].mirrored);
}

TEST_F(CastleTest, JumpsStraightBackOrForward) {
  for (const auto& [input, way] :
       {std::pair{SeatInput{}, 0}, {hold(Button::left), -1}, {hold(Button::right), 1}}) {
    stand_at(5);
    EXPECT_EQ(jump(input) / tile, 3);
    EXPECT_EQ((state.hero.at.x - middle_of(5)) / (2 * tile), way);
  }
}

TEST_F(CastleTest, GravityShapesTheJump) {
  stand_at(5);
  std::vector<int> heights;
  for (step(tap(Button::up)); !state.hero.grounded; step()) heights.push_back(state.hero.at.y);
  for (std::size_t index = 2; index < 40; ++index)
    EXPECT_LT(heights[index] - heights[index - 1], heights[index - 1] - heights[index - 2]);
}

TEST_F(CastleTest, APressJustBeforeLandingCountsAndAnEarlierOneDoesNot) {
  for (const auto& [height, jumps] : {std::pair{12, true}, {60, false}}) {
    stand_at(5);
    state.hero = {.at = state.hero.at + Xy{0, height * pixel}, .grounded = false};
    step(tap(Button::up));
    step({}, 16);
    EXPECT_EQ(!state.hero.grounded, jumps);
  }
}

TEST_F(CastleTest, APressJustAfterALedgeCountsAndALaterOneDoesNot) {
  const Xy block = find(Kind::block, Prize::penny);
  for (const auto& [delay, jumps] : {std::pair{forgiveness_ticks - 1, true}, {forgiveness_ticks, false}}) {
    stand_at(block.x, block.y + 1);
    until([&] { return !state.hero.grounded; }, hold(Button::left));
    step({}, delay);
    step(tap(Button::up));
    EXPECT_EQ(state.hero.velocity.y > 0, jumps);
  }
}

TEST(Castle, TheHeroIsNeverInAWallAndCanAlwaysMove) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CastleRig rig(seed);
    Random random(seed);
    for (SeatInput input; rig.state.tick < 12'000 && rig.state.phase != Phase::home;) {
      if (random.chance(8)) input = random.chance(75) ? hold(Button::right) : hold(Button::left);
      input.pressed.set(Button::up, random.chance(8));
      rig.state.hero.shield = shield_ticks;
      rig.state.hero.spring = static_cast<Tick>(seed % 2) * spring_ticks;
      rig.state.lives = first_lives;
      const Xy from = rig.state.hero.at;
      const Phase phase = rig.state.phase;
      rig.step(input);
      ASSERT_FALSE(is_in_a_wall(rig.level(), rig.state)) << "seed " << seed;
      ASSERT_TRUE(phase != Phase::playing || are_within(from, rig.state.hero.at, tile / 2))
          << "seed " << seed;
    }
    EXPECT_GT(rig.state.flag, 0) << "seed " << seed;
  }
}

TEST_F(CastleTest, TheViewScrollsOnlyAsTheHeroNearsItsEdge) {
  stand_at(open_column - 4);
  const double camera = scene().camera;
  step(hold(Button::left), 30);
  EXPECT_EQ(scene().camera, camera);
  step(hold(Button::right), 90);
  EXPECT_GT(scene().camera, camera);
  EXPECT_EQ(sprites(characters[1].side)[0].at.x, canvas_width / 2);
}

TEST_F(CastleTest, ABumpedBlockPopsOutItsCoinOnce) {
  stand_at(find(Kind::block, Prize::penny).x);
  step(tap(Button::up));
  ASSERT_TRUE(until([&] { return hears("castle/bump"); }));
  EXPECT_TRUE(hears("castle/coin"));
  step({}, 30);
  jump();
  EXPECT_EQ(hud("COINS").text.str(), "1");
}

TEST_F(CastleTest, CoinsAreWorthOneTenOrFifty) {
  for (const auto& [prize, worth] : {std::pair{Prize::penny, 1}, {Prize::crown, 10}, {Prize::jewel, 50}}) {
    const Xy coin = find([wanted = prize](const Cell& cell) {
      return cell.thing && cell.thing->kind != Kind::flower && cell.thing->prize == wanted;
    });
    const int before = state.coins;
    const bool is_loose = level().at(coin.x, coin.y).thing->kind == Kind::coin;
    stand_at(coin.x, is_loose ? coin.y : ground_row);
    if (!is_loose) jump();
    EXPECT_EQ(standing().coins - before, worth);
  }
}

TEST(Castle, ABlockAtColumn75IsAlwaysThereAndInvisibleUntilBumped) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CastleRig rig(seed);
    rig.stand_at(75, 6);
    rig.step({}, 40);
    ASSERT_EQ(rig.hud("POSITION").text.str(), "75, 2");
    const std::size_t blocks = rig.sprites("castle/block").size();
    rig.jump();
    ASSERT_EQ(rig.sprites("castle/block").size(), blocks + 1);
    ASSERT_EQ(rig.state.coins, 50);
  }
}

// Calls `check` for a level that has that power-up in a block, with the hero beneath it.
void with_power_up(Prize prize, const auto& check) {
  for (std::uint64_t seed = 0;; ++seed) {
    CastleRig rig(seed);
    const Xy block = rig.find([](const Cell& cell) { return cell.thing && !is_coin(cell.thing->prize); });
    if (rig.level().at(block.x, block.y).thing->prize != prize) continue;
    rig.stand_at(block.x);
    rig.jump();
    ASSERT_TRUE(rig.state.marks.of(rig.level().at(block.x, block.y).thing->mark) == sprouted);
    check(rig, block);
    return;
  }
}

TEST(Castle, PowerUpsGiveALifeAHigherJumpOrABriefShield) {
  with_power_up(Prize::life, [](CastleRig& rig, Xy block) {
    rig.stand_at(block.x, block.y + 1);
    EXPECT_EQ(rig.hud("LIVES").text.str(), "4");
  });
  with_power_up(Prize::spring, [](CastleRig& rig, Xy block) {
    rig.stand_at(block.x, block.y + 1);
    EXPECT_GT(rig.jump(), tile * 9 / 2);
  });
  with_power_up(Prize::shield, [](CastleRig& rig, Xy block) {
    rig.stand_at(block.x, block.y + 1);
    rig.state.hero.at = {middle_of(open_column), ground_row * tile};
    for (const Phase phase : {Phase::playing, Phase::caught}) {
      rig.add_enemy(Breed::beetle, rig.state.hero.at.x);
      rig.step();
      EXPECT_EQ(rig.state.phase, phase);
      rig.state.enemies.clear();
      rig.step({}, shield_ticks);
    }
  });
}

TEST(Castle, APowerUpVanishesIfItsBlockIsBumpedAgain) {
  with_power_up(Prize::life, [](CastleRig& rig, Xy block) {
    const std::size_t shown = rig.sprites("castle/life").size();
    rig.jump();
    EXPECT_EQ(rig.sprites("castle/life").size(), shown - 1);
    rig.stand_at(block.x, block.y + 1);
    EXPECT_EQ(rig.state.lives, first_lives);
  });
}

TEST_F(CastleTest, OnlyASlowWalkPicksAFlowerStemAndAll) {
  const int column = find(Kind::flower, {}).x;
  stand_at(column - 2);
  const std::size_t flowers = sprites("castle/flower").size();
  until([&] { return state.hero.at.x > middle_of(column + 1); }, hold(Button::right));
  EXPECT_EQ(state.ammunition, 0);
  stand_at(column - 2);
  until([&] { return state.hero.at.x > middle_of(column); }, hold(Button::right, Button::down));
  EXPECT_EQ(hud("BULLETS").text.str(), "5");
  EXPECT_EQ(sprites("castle/flower").size(), flowers - 1);
}

}  // namespace
}  // namespace hopline::castle
