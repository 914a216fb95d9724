#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "common/games/runner/look/look.hpp"  // IWYU pragma: keep
#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/one_seat_rig.hpp"

namespace hopline::runner {
namespace {

struct RunnerTest : testing::Test, test::Rig<Runner> {
  // It is reached in 19 ticks, and nothing else for two seconds.
  void only(Kind kind) {
    state.things = {{kind, {19 * state.speed(), hangs(kind) ? 64 * pixel : 0}}};
    state.next_stretch_in = furthest_ahead;
  }
  bool passes(Kind kind, const SeatInput& input) {
    state = Runner::start(world);
    only(kind);
    step(input);
    step({}, 45);
    return state.crashed_for == 0;
  }
  void take_coins(int count) {
    for (; count > 0; --count) {
      only(Kind::coin);
      step({}, 25);
    }
  }
};

TEST_F(RunnerTest, TheRunnerStaysPutWhileLayersMoveLeftAtTheirOwnSpeedsAndComeRound) {
  step({}, 10);
  const auto x_of = [&](std::string_view kind) { return sprites(kind).at(0).at.x; };
  const std::array before{x_of(characters[1].side), x_of("runner/mesas"), x_of("runner/dunes"),
                          x_of("runner/ground")};
  step({}, 10);
  EXPECT_EQ(x_of(characters[1].side), before[0]);
  EXPECT_LT(x_of("runner/mesas"), before[1]);
  EXPECT_LT(x_of("runner/dunes") - before[2], x_of("runner/mesas") - before[1]);
  EXPECT_FLOAT_EQ(x_of("runner/ground") - before[3], -10 * in_pixels(first_speed));
  autoplay(1000, [&] { ASSERT_TRUE(x_of("runner/ground") >= 0 && x_of("runner/ground") <= canvas_width); });
}

TEST_F(RunnerTest, LowThingsAreJumpedAndHangingThingsRolledUnder) {
  for (const Kind kind : {Kind::cactus, Kind::boulder, Kind::barrel, Kind::sign, Kind::spire}) {
    EXPECT_FALSE(passes(kind, {}));
    EXPECT_EQ(passes(kind, tap(Button::up)), !hangs(kind));
    EXPECT_EQ(passes(kind, tap(Button::down)), hangs(kind));
  }
}

TEST_F(RunnerTest, RunningJumpingRollingAndDyingEachHaveAnAnimation) {
  const auto poses_over = [&](const SeatInput& input, Tick ticks) {
    std::set<SidePose> poses;
    for (step(input); ticks-- > 0; step()) poses.insert(frog_pose());
    return poses;
  };
  state.next_stretch_in = furthest_ahead;
  EXPECT_EQ(poses_over({}, 30).size(), 6U);
  EXPECT_EQ(poses_over(tap(Button::down), 30).size(), 4U);
  EXPECT_EQ(poses_over(tap(Button::up), 36), (std::set{SidePose::rising, SidePose::falling}));
  only(Kind::cactus);
  ASSERT_TRUE(until([&] { return state.crashed_for > 0; }));
  EXPECT_EQ(poses_over({}, 40), (std::set{SidePose::hurt, SidePose::knocked_out}));
}

TEST_F(RunnerTest, AJumpJustBeforeLandingCountsAndARollInTheAirDives) {
  step(tap(Button::up));
  step({}, jump_ticks - 4);
  step(tap(Button::up));
  step({}, 18);
  EXPECT_GT(state.height, 100 * pixel);
  step(tap(Button::down));
  step({}, 8);
  EXPECT_TRUE(state.height == 0 && state.rolling > 0);
}

TEST(Runner, AJumpCountsAtEveryTickOfAHeldRoll) {
  for (Tick wait = 0; wait < 2 * roll_ticks; ++wait) {
    test::Rig<Runner> rig;
    rig.step(tap(Button::down));
    rig.step(test::hold(Button::down), wait);
    rig.step({.held = Buttons::of(Button::down), .pressed = Buttons::of(Button::up)});
    EXPECT_GT(rig.state.height, 0) << wait;
  }
}

TEST_F(RunnerTest, TheScoreGrowsWithTimeUntilATouchEndsTheRun) {
  step({}, 60);
  EXPECT_EQ(scene().score, 10);
  ASSERT_TRUE(until([&] { return hears("runner/crash"); }));
  const int score = state.score;
  EXPECT_TRUE(until([&] { return state.finished; }));
  EXPECT_EQ(std::pair(standing().score, standing().deaths), std::pair(score, 1));
}

TEST_F(RunnerTest, CoinsFillTheBarAndAFullBarIsInvincibilityWhileItDrains) {
  take_coins(coins_a_bar - 1);
  step(tap(Button::secondary));
  EXPECT_EQ(sprites("runner/pip").size(), coins_a_bar - 1U);
  take_coins(2);
  EXPECT_EQ(hud("COINS").text.str(), "21");
  EXPECT_EQ(sprites("runner/bar")[0].pose, 1);
  step(tap(Button::secondary));
  only(Kind::cactus);
  step({}, power_ticks / 2);
  EXPECT_EQ(state.crashed_for, 0);
  EXPECT_EQ(sprites("runner/pip").size(), coins_a_bar / 2U);
  only(Kind::coin);
  step({}, power_ticks / 2);
  only(Kind::cactus);
  step({}, 25);
  EXPECT_GT(state.crashed_for, 0);
}

TEST_F(RunnerTest, ButtonsSitInTheLowerCornersAndTheBarIsOne) {
  const Sprite roll = sprites("runner/roll")[0];
  const Sprite jump = sprites("runner/jump")[0];
  EXPECT_TRUE(roll.button == Button::down && roll.at.x < 150 && roll.at.y > 640);
  EXPECT_TRUE(jump.button == Button::up && jump.at.x > 1130 && jump.at.y > 640);
  EXPECT_EQ(sprites("runner/bar")[0].button, Button::secondary);
}

TEST(Runner, ThePilotSurvivesToTopSpeedAndAMinuteBeyondWithoutTheBar) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    test::Rig<Runner> rig(seed);
    Tick powered = 0;
    rig.autoplay(ticks_to_top_speed + 3600, [&] { powered += rig.state.power; });
    ASSERT_EQ(std::tuple(rig.state.crashed_for, rig.state.speed(), powered), std::tuple(0, top_speed, 0))
        << "seed " << seed;
  }
}

}  // namespace
}  // namespace hopline::runner
