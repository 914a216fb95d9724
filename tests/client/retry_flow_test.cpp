// Dying, pausing and trying again, alone.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/screens/routes.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/return_guard.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/client/flow_rig.hpp"

namespace hopline::test {
namespace {

using client::Key;
using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;
using testing::Pair;
using testing::StartsWith;

class RetryFlow : public Flow {
 protected:
  void play(const char* game, const char* mode) {
    Join join = client::join_for(Intent::make, choose_game(game, mode));
    join.seed = 1;
    routes().play(std::nullopt, join);
    ASSERT_TRUE(until_playing());
  }

  std::vector<std::pair<std::string, std::string>> table() const {
    std::vector<std::pair<std::string, std::string>> rows;
    for (const client::Row& row : view.page->rows) rows.emplace_back(row.title.str(), row.cells.at(0).str());
    return rows;
  }
};

// It presses Up on every tick.
struct Tapper final : Controller {
  SeatInput decide(const Simulation& /*simulation*/, Tick /*tick*/) override { return peek(); }
  SeatInput peek() const override { return {Buttons::of(Button::up), Buttons::of(Button::up)}; }
};

TEST(ReturnGuard, DropsPressesForHalfASecondAfterEachReturnAndAtNoOtherTime) {
  const auto simulation = start_simulation(
      {"crossing", "arcade", 1, 1, 1, choose_game("crossing", "arcade").mode->usual_options()});
  client::ReturnGuard guard(std::make_shared<Tapper>(), 0);

  std::optional<Tick> last_down;
  int presses_dropped = 0;
  for (Tick tick = 0; !simulation->finished(); ++tick) {
    if (is_down(*simulation, 0)) last_down = tick;

    const SeatInput input = guard.decide(*simulation, tick);
    const bool is_dropped = input == SeatInput{};
    EXPECT_EQ(is_dropped, last_down && tick - *last_down < 30) << tick;
    presses_dropped += is_dropped && last_down != tick ? 1 : 0;
    simulation->step(std::array{input});
  }
  EXPECT_GE(presses_dropped, 2 * 29);
}

TEST_F(RetryFlow, TappingThroughADeathLeavesTheFrogOnTheGrassForAMoment) {
  play("crossing", "arcade");
  const Point start = frog();
  const auto tap_until = [&](const std::function<bool()>& done) {
    for (int tap = 0; tap < 600 && !done(); ++tap) press(Key::up);
  };

  tap_until([&] { return view.scene.banner.has_value(); });
  tap_until([&] { return !view.scene.banner; });
  for (int tap = 0; tap < 20; ++tap) press(Key::up);
  EXPECT_EQ(frog().y, start.y);

  for (int tap = 0; tap < 20; ++tap) press(Key::up);
  EXPECT_LT(frog().y, start.y);
}

TEST_F(RetryFlow, EnterRetriesAfterARankedScore) {
  win_rich_course();
  ASSERT_THAT(labels(), Contains("Sign your score"));

  press(Key::confirm);
  EXPECT_TRUE(until_playing());
}

TEST_F(RetryFlow, ResultsGiveTheLevelAndThePurse) {
  win_rich_course();
  choose("Main menu");

  play("crossing", "arcade");
  for (int tap = 0; tap < 10'000 && !view.page; ++tap) press(Key::up);
  ASSERT_EQ(page_id(), "game-over");
  EXPECT_THAT(table(), IsSupersetOf({Pair("Level", "1"), Pair("Coins", "+0"), Pair("Your purse", "10")}));
}

TEST_F(RetryFlow, DucksEndsWithTheHighScoreBeatenOrNot) {
  const auto shoot_at = [&](Point at) {
    app().press_at(at, true);
    app().pointer_input().lift();
    frames(30);
  };
  const auto miss_until_the_end = [&] {
    for (int shot = 0; shot < 1000 && !view.page; ++shot) shoot_at({20, 760});
  };

  play("ducks", "");
  const auto duck = [&] { return std::ranges::find(view.scene.sprites, "ducks/duck", &Sprite::kind); };
  ASSERT_TRUE(until([&] { return duck() != view.scene.sprites.end() && duck()->at.y < 500; }));
  shoot_at(duck()->at);
  miss_until_the_end();
  EXPECT_THAT(lines(), Contains("A new high score: 100!"));

  choose("Retry");
  ASSERT_TRUE(until_playing());
  miss_until_the_end();
  EXPECT_THAT(lines(), Contains("High score: 100"));
}

TEST_F(RetryFlow, ThePauseMenuHasSettingsWhichCountAtOnce) {
  play("crossing", "arcade");
  const Point start = frog();
  press(Key::pause);
  choose_each({"Settings", "Hold to hop", "Back"});
  EXPECT_EQ(page_id(), "paused");

  choose("Resume");
  ASSERT_TRUE(until_playing());
  frames(120);
  app().key(Key::left, true);
  frames(120);
  const float one_hop = start.x - frog().x;
  EXPECT_GT(one_hop, 0);

  frames(120);
  EXPECT_EQ(start.x - frog().x, one_hop);
  EXPECT_LT(one_hop, 100);
}

TEST_F(RetryFlow, GhostStaysOnAfterARestart) {
  choose_each({"Games", "Crossing", "Ghost"});

  launch();
  choose_each({"Games", "Crossing"});
  EXPECT_EQ(value_of("Ghost"), "On");
}

}  // namespace
}  // namespace hopline::test
