#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/games/asteroids/look/look.hpp"  // IWYU pragma: keep
#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/games/list.hpp"
#include "common/scene/characters.hpp"
#include "common/sim/event_log.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/one_seat_rig.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::asteroids {
namespace {

using test::hold;

struct AsteroidsTest : testing::Test, test::Rig<Asteroids> {
  // No other rock comes for four seconds.
  void only(const std::vector<Rock>& rocks) {
    state.rocks = rocks;
    state.next_rock_in = 255;
  }
  Xy before_the_gun(int pixels) const { return state.ship.at + nose + Xy{pixels * pixel, 0}; }
};

TEST_F(AsteroidsTest, TheShipSteersOnBothAxesAndStaysOnTheScreen) {
  for (const auto& [across, down] : {std::pair{Button::right, Button::down}, {Button::left, Button::up}}) {
    const Xy from = state.ship.at;
    only({});
    step(hold(across, down), 240);
    EXPECT_EQ(state.ship.at.x > from.x, across == Button::right);
    EXPECT_EQ(state.ship.at.y > from.y, down == Button::down);
    EXPECT_TRUE(state.ship.at.x > field_from.x && state.ship.at.x < field_to.x &&
                state.ship.at.y > field_from.y && state.ship.at.y < field_to.y);
  }
  EXPECT_EQ(sprites(characters[1].portrait).size(), 1U);
}

TEST_F(AsteroidsTest, BulletsFlyRightAndGoAtTheEdge) {
  only({});
  step(tap(Button::primary));
  ASSERT_EQ(state.bullets.size(), 1U);
  EXPECT_TRUE(hears("asteroids/fire"));
  int last_x = 0;
  for (; !state.bullets.empty(); step())
    EXPECT_GT(state.bullets[0].at.x, std::exchange(last_x, state.bullets[0].at.x));
  EXPECT_GT(last_x, field_to.x - fastest);
}

TEST_F(AsteroidsTest, APressWhileReloadingIsKept) {
  step(tap(Button::primary), 2);
  step({}, reload_ticks);
  EXPECT_EQ(state.bullets.size(), 2U);
}

TEST_F(AsteroidsTest, RocksComeInOnTheRightAndGoAtTheLeft) {
  step();
  ASSERT_EQ(state.rocks.size(), 1U);
  EXPECT_GE(state.rocks[0].at.x, field_to.x + radius_of(Size::large));
  only({{{100 * pixel, 100 * pixel}, 5 * pixel}});
  step({}, 25);
  EXPECT_EQ(state.rocks.at(0).at.x, -25 * pixel);
  step({}, 10);
  EXPECT_TRUE(state.rocks.empty());
}

TEST_F(AsteroidsTest, ABulletBreaksOneRockForOnePointAndGoldPaysCoins) {
  only({{before_the_gun(200), 0, Size::gold, 0}, {before_the_gun(200), 0, Size::small, 1}});
  step(tap(Button::primary));
  step({}, 100);
  EXPECT_EQ(std::tuple(scene().score, standing().coins, state.rocks.size()), std::tuple(1, gold_coins, 1U));
  step(tap(Button::primary));
  step({}, 100);
  EXPECT_EQ(std::tuple(scene().score, standing().coins, state.rocks.size()), std::tuple(2, gold_coins, 0U));
}

TEST(Asteroids, NoBulletPassesThroughARockAtAnySpeed) {
  for (int start = 0; start < 50; ++start) {
    test::Rig<Asteroids> rig(1, {9, 9});
    rig.state.bullets = {{{400 * pixel, 100 * pixel}}};
    rig.state.rocks = {{{(800 + start) * pixel, 129 * pixel}, fastest}};
    rig.step({}, 20);
    EXPECT_EQ(rig.state.score, 1) << start;
  }
}

TEST_F(AsteroidsTest, ARockThatTouchesTheShipEndsTheGame) {
  only({{before_the_gun(100), 4 * pixel}});
  ASSERT_TRUE(until([&] { return hears("asteroids/wreck"); }));
  EXPECT_TRUE(sprites("asteroids/ship").empty());
  step({}, wreck_ticks);
  EXPECT_TRUE(state.finished);
  EXPECT_EQ(standing().deaths, 1);
}

TEST(Asteroids, TheSpeedsAreOptionsAndOnlyTheUsualAreRanked) {
  const auto places = [](const std::vector<int>& options) {
    test::Rig<Asteroids> rig(1, options);
    rig.step(tap(Button::primary), 10);
    return std::pair(rig.state.bullets[0].at.x, rig.state.rocks[0].at.x);
  };
  EXPECT_GT(places({9, 5}).first, places({1, 5}).first);
  EXPECT_LT(places({5, 9}).second, places({5, 1}).second);
  EXPECT_TRUE(has_usual_options(test::Rig<Asteroids>::setup_of(1, {})));
  EXPECT_FALSE(has_usual_options(test::Rig<Asteroids>::setup_of(1, {9, 5})));
}

TEST(Asteroids, RocksComeThickerAndFasterWithTime) {
  const auto after = [](Tick ticks) {
    test::Rig<Asteroids> rig;
    rig.state.tick = ticks;
    rig.step({}, 60);
    return std::pair(rig.state.rocks_made, rig.state.rocks.at(0).speed);
  };
  EXPECT_GT(after(14'400).first, 2 * after(0).first);
  EXPECT_GT(after(14'400).second, after(0).second);
}

TEST(Asteroids, AStateWithAFloodOfEventsDoesNotDecode) {
  const auto log_of = [](std::uint8_t entries) {
    Bytes bytes(1 + std::size_t{2} * entries);
    bytes[0] = entries;
    return decode(bytes, EventLog(Event::wreck));
  };
  EXPECT_TRUE(log_of(8));
  EXPECT_FALSE(log_of(9));
}

TEST_F(AsteroidsTest, AStateWithTooManyRocksDoesNotDecode) {
  state.rocks.assign(most_of_each, {.at = field_to});
  EXPECT_TRUE(decode(encode(state), state));

  state.rocks.push_back({.at = field_to});
  EXPECT_FALSE(decode(encode(state), state));
}

TEST(Asteroids, ThereAreAtMost35OfEachAndTheyFitOneDatagram) {
  test::Rig<Asteroids> rig(1, {1, 1});
  rig.state.tick = last_tick / 2;
  rig.state.ship.at = {60 * pixel, 110 * pixel};
  bool was_full = false;
  for (Tick tick = 0; tick < 2000; ++tick) {
    for (Rock& rock : rig.state.rocks) rock.at.y = 700 * pixel;
    rig.step(hold(Button::primary));
    ASSERT_TRUE(rig.state.rocks.size() <= 35 && rig.state.bullets.size() <= 35);
    ASSERT_TRUE(test::fits_a_datagram(encode(rig.state)));
    was_full = was_full || rig.state.rocks.size() + rig.state.bullets.size() == 70;
  }
  EXPECT_TRUE(was_full);
}

TEST(Asteroids, ThePilotLastsAMinuteAndScores) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    test::Rig<Asteroids> rig(seed);
    rig.autoplay(3600, [] {});
    EXPECT_EQ(rig.standing().deaths, 0) << seed;
    EXPECT_GT(rig.state.score, 50) << seed;
  }
}

}  // namespace
}  // namespace hopline::asteroids
