#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "common/games/ducks/look/look.hpp"
#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/one_seat_rig.hpp"

namespace hopline::ducks {
namespace {

struct DucksTest : testing::Test, test::Rig<Ducks> {
  void await_duck() {
    ASSERT_TRUE(until([&] { return state.phase == Phase::flying && state.duck.y < sky_to.y; }));
  }
  void shoot_at(int x, int y) {
    step({.pressed = Buttons::of(Button::primary),
          .aim = Aim{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)}});
  }
  void hit() { shoot_at(state.duck.x / pixel, state.duck.y / pixel); }
  void miss(int times = 1) {
    for (; times > 0; --times) shoot_at(state.duck.x / pixel, state.duck.y / pixel + 100);
  }
};

TEST_F(DucksTest, ShowsThreeShotsWithThreeHeartsBeneathAndTheChosenFrog) {
  EXPECT_EQ(hud("SHOTS").count, 3);
  ASSERT_EQ(sprites("ui/heart").size(), 3U);
  for (const Sprite& heart : sprites("ui/heart"))
    EXPECT_TRUE(heart.pose == 0 && heart.at.x > 1000 && heart.at.y > hud_height);
  EXPECT_EQ(frog_pose(), SidePose::standing);
  EXPECT_TRUE(look().has_start_screen);
}

TEST_F(DucksTest, OneDuckFliesAllOverTheSkyAndStaysInIt) {
  await_duck();
  std::set<std::pair<int, int>> quarters;
  for (Tick tick = 0; tick < 3000; ++tick) {
    step();
    ASSERT_EQ(sprites("ducks/duck").size(), 1U);
    ASSERT_TRUE(state.duck.x > 0 && state.duck.x < 1280 * pixel && state.duck.y > 100 * pixel &&
                state.duck.y < 560 * pixel);
    quarters.emplace(state.duck.x / (640 * pixel), state.duck.y / (330 * pixel));
  }
  EXPECT_EQ(quarters.size(), 4U);
}

TEST_F(DucksTest, AHitScoresByTheShotDropsTheDuckAndReloads) {
  for (const auto& [misses, score, coins] : {std::tuple{0, 100, 2}, {1, 175, 3}, {2, 225, 4}}) {
    await_duck();
    EXPECT_EQ(state.shots, 3);
    miss(misses);
    hit();
    EXPECT_EQ(scene().score, score);
    EXPECT_EQ(standing().coins, coins);
    EXPECT_TRUE(hears("ducks/hit"));
    ASSERT_TRUE(until([&] { return hears("ducks/thud"); }));
    EXPECT_GE(state.duck.y, reeds_y);
  }
  EXPECT_EQ(state.lives, 3);
}

TEST_F(DucksTest, AShotIsJudgedWhereTheDuckWasSeenNotWhereItGoesNext) {
  await_duck();
  state.hits = 300;
  state.duck = {640 * pixel, 300 * pixel};
  state.heading = {100, 0};
  const State seen = state;
  shoot_at(640 - duck_reach / pixel, 300);
  EXPECT_EQ(state.phase, Phase::struck);
  state = seen;
  shoot_at(640 + duck_reach / pixel + 1, 300);
  EXPECT_EQ(state.phase, Phase::flying);
}

TEST_F(DucksTest, ThreeMissesTurnTheSkyRedAndCostALife) {
  await_duck();
  miss(2);
  EXPECT_EQ(sprites("ducks/sky")[0].pose, 0);
  miss();
  EXPECT_EQ(sprites("ducks/sky")[0].pose, 1);
  EXPECT_EQ(sprites("ui/heart")[2].pose, 1);
  hit();
  EXPECT_EQ(state.score, 0);
  EXPECT_TRUE(until([&] { return state.duck.y < 0; }));
  await_duck();
  EXPECT_EQ(std::pair(state.shots, state.lives), std::pair(3, 2));
}

TEST_F(DucksTest, NoShotIsWastedWhileNoDuckFlies) {
  miss(5);
  EXPECT_EQ(state.shots, 3);
}

TEST_F(DucksTest, EveryThirdHitMakesThemFaster) {
  std::vector<int> speeds;
  for (int duck = 0; duck < 7; ++duck) {
    await_duck();
    speeds.push_back(speed_in(state.round()));
    hit();
  }
  EXPECT_TRUE(speeds[0] == speeds[2] && speeds[2] < speeds[3] && speeds[3] == speeds[5] &&
              speeds[5] < speeds[6]);
}

TEST_F(DucksTest, TheThirdEscapeEndsTheGame) {
  for (int life = 0; life < 3; ++life) {
    await_duck();
    miss(3);
  }
  EXPECT_TRUE(until([&] { return state.finished; }));
  EXPECT_EQ(standing().deaths, 3);
}

TEST_F(DucksTest, TheExpertNeverMissesAndTheNoviceLoses) {
  autoplay(20'000, [] {});
  EXPECT_EQ(state.score, 100 * state.hits);
  EXPECT_GT(state.hits, 100);
  autoplay(40'000, [] {}, Skill::novice);
  EXPECT_TRUE(state.finished);
}

}  // namespace
}  // namespace hopline::ducks
