// Trail through the real screens: one press to play, one more try, ghosts, marks, sharing and the view.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/routes.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "tests/client/flow_rig.hpp"

namespace hopline::test {
namespace {

using client::Key;

struct TrailFlow : Flow {
  void play(const char* mode, const std::optional<Address>& server = std::nullopt) {
    routes().play(server, client::join_for(Intent::make, choose_game("trail", mode)));
    ASSERT_TRUE(until_playing());
    frames(30);
  }

  // It then waits for the flood.
  void lose_at_row_2() {
    for (int hop = 0; hop < 2; ++hop) {
      press(Key::up);
      frames(10);
    }
    ASSERT_TRUE(until_page("game-over"));
  }

  // Pressing as a keen player does.
  Duration time_to_first_hop() {
    const Time began = servers().now();
    const bool has_hopped = until([&] {
      EXPECT_EQ(view.scene.countdown, 0);
      if (!view.page && view.has_hud) press(Key::up);
      return !view.page && view.has_hud && view.scene.score == 1;
    });
    return has_hopped ? servers().now() - began : 1min;
  }

  std::optional<Point> ghost() const {
    const auto found = std::ranges::find(view.scene.sprites, Layer::rivals, &Sprite::layer);
    return found == view.scene.sprites.end() ? std::nullopt : std::optional(found->at);
  }
};

TEST_F(TrailFlow, TheTitlesFirstItemPlaysTrailAtOnceAndThenTheGameLastPlayed) {
  EXPECT_EQ(labels().front(), "Play Trail");
  press(Key::confirm);
  EXPECT_LT(time_to_first_hop(), 1s);

  launch();
  win_rich_course();
  launch();
  choose("Play Crossing");
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(view.scene.hud_left.at(0).label.str(), "SPEED BONUS");
}

TEST_F(TrailFlow, TrailIsFirstInTheMenus) {
  choose("Games");
  EXPECT_EQ(labels().front(), "Trail");

  choose_each({"Back", "Records", "Leaderboard"});
  EXPECT_EQ(value_of("Game"), "Trail: Endless");
}

TEST_F(TrailFlow, OnePressOrTapAfterADeathStartsTheNextRunWithinASecond) {
  play("endless");
  lose_at_row_2();
  press(Key::primary);
  EXPECT_LT(time_to_first_hop(), 1s);

  ASSERT_TRUE(until_page("game-over"));
  app().press_at({0, 0}, true);
  EXPECT_LT(time_to_first_hop(), 1s);
}

TEST_F(TrailFlow, ASinglePressCountsFromTheFirstFrameThatAsksForIt) {
  const auto hop_as_soon_as_asked = [&] {
    ASSERT_TRUE(until([&] { return !view.page && view.has_hud && view.scene.score == 0; }));
    press(Key::up);
    frames(60);
    EXPECT_EQ(view.scene.score, 1);
  };

  choose("Play Trail");
  hop_as_soon_as_asked();

  ASSERT_TRUE(until_page("game-over"));
  choose("Retry");
  hop_as_soon_as_asked();
}

TEST_F(TrailFlow, TheDaysBestIsMarkedAndItsGhostSetsOutWithThePlayer) {
  play("daily");
  lose_at_row_2();
  choose("Retry");
  ASSERT_TRUE(until([&] { return !view.page && view.scene.score == 0; }));
  frames(300);

  EXPECT_EQ(sprites_of("trail/mark"), 1);
  EXPECT_EQ(ghost(), frog());

  press(Key::left);
  frames(40);
  EXPECT_EQ(ghost().value().y, frog().y - 2 * 64);
}

TEST_F(TrailFlow, ADailyResultIsCopiedAsAFewLinesWithALink) {
  play("daily");
  lose_at_row_2();
  choose("Copy result");
  const std::string head = "Hopline Trail: Daily, 2026-12-25\nScore 2  ·  Land: Meadow\n🌼🐸🌊\n";
  EXPECT_EQ(platform.clipboard().paste(), head + "hopline play trail --mode daily");

  servers().add("pond.example");
  launch();
  play("daily", parse_address("pond.example"));
  lose_at_row_2();
  choose("Copy result");
  EXPECT_EQ(platform.clipboard().paste(), head + "http://pond.example:7460/play?game=trail&mode=daily");
}

TEST_F(TrailFlow, AHostRacesInTrailOrTheCrossingAndCanTurnTricksOff) {
  launch({.name = "Ann"});
  choose("Online");
  EXPECT_EQ(value_of("Race in"), "Trail");
  choose("Host a race");
  ASSERT_TRUE(until_page("lobby"));

  choose_each({"More", "Tricks", "+ Hard", "Back", "I'm ready"});
  ASSERT_TRUE(until_playing());
  EXPECT_TRUE(client::is_on_a_track(view.racers));
  EXPECT_EQ(sprites_of("trail/gift"), 0);

  ASSERT_TRUE(until_page("podium", 3min));
  EXPECT_EQ(heading(), "You came 2nd");
  EXPECT_THAT(view.page->rows.at(1).cells.at(0).str(), testing::StartsWith("0 of 12"));

  launch({.name = "Ann"});
  choose_each({"Online", "Race in", "Host a race"});
  ASSERT_TRUE(until_page("lobby"));
  choose("More");
  EXPECT_EQ(value_of("Rounds"), "3");
}

// A phone either way up, a window, a square and a terminal. The pilot hops as fast as anyone can.
TEST_F(TrailFlow, EveryScreenIsFilledAndShowsSevenRowsAheadAndFourCellsAsideWithNoJump) {
  constexpr std::array<Box, 4> areas{
      {{0, 0, 390, 750}, {0, 0, 700, 390}, {0, 0, 1280, 704}, {0, 0, 800, 800}}};
  launch({.autoplay = true});
  play("endless");

  std::vector<client::Viewport> viewports;
  viewports.reserve(areas.size());
  for (const Box area : areas) viewports.emplace_back(area, view.scene);

  while (view.scene.score < 80) {
    const double climb_before = view.scene.climb;
    frames(1);
    const Point frog = view.scene.focus;
    const Box needed{frog.x - 4.5F * 64, frog.y - 7.5F * 64, 9 * 64, 8 * 64};

    for (std::size_t index = 0; index < areas.size(); ++index) {
      client::Viewport& viewport = viewports[index];
      const double top_before = viewport.visible().y - climb_before;
      viewport.follow(areas[index], view.scene, 1.0F / 60);

      ASSERT_TRUE(viewport.visible().contains(needed.inset(0.01F)));
      ASSERT_TRUE(viewport.projection().to_screen(viewport.visible()).contains(areas[index].inset(0.5F)));
      ASSERT_LT(std::abs(viewport.visible().y - view.scene.climb - top_before), 14);
    }
  }
}

}  // namespace
}  // namespace hopline::test
