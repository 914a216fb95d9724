// A royale, through the screens.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/routes.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using client::Key;

struct RoyaleFlow : Flow {
  // One hop makes it count.
  void go_out() {
    ASSERT_TRUE(until_playing());
    frames(10);
    press(Key::up);
    ASSERT_TRUE(until_page("out"));
  }

  const client::Racer& followed() const {
    return *std::ranges::find(view.racers, true, &client::Racer::followed);
  }
};

TEST_F(RoyaleFlow, OfflineItIsAgainstNinetyNineBotsAndStaysReadable) {
  choose_each({"Games", "Trail", "Royale against bots"});
  ASSERT_TRUE(until_playing());

  for (int second = 0; second < 10; ++second) {
    frames(60);
    EXPECT_EQ(view.racers.size(), 100U);
    EXPECT_LE(view.tags.size(), 3U);
    EXPECT_LE(std::ranges::count(view.racers, true, &client::Racer::is_on_track), 11);

    for (const Sprite& sprite : view.scene.sprites) {
      if (sprite.layer == Layer::player) {
        EXPECT_GT(sprite.zoom, small_zoom);
      } else if (sprite.layer == Layer::rivals) {
        EXPECT_LE(sprite.zoom, small_zoom);
      }
    }
  }
  EXPECT_EQ(view.scene.hud_left.at(0).text.str(), "100");
}

TEST_F(RoyaleFlow, OnceOutOnePressStartsTheNextAndTheRunIsKept) {
  routes().play(std::nullopt, client::join_for(Intent::make, featured_royale()));
  go_out();
  EXPECT_EQ(heading(), "You came 100th");
  EXPECT_EQ(labels(), (std::vector<std::string>{"Next match", "Watch", "Leave"}));

  press(Key::confirm);
  EXPECT_TRUE(until([&] { return view.scene.countdown > 0 && !view.page; }, 1s));
  EXPECT_EQ(overall_stats().at(0), "1");
}

TEST_F(RoyaleFlow, OnceOutOneCanWatchToThePodiumAndReadEveryPlace) {
  routes().play(std::nullopt, client::join_for(Intent::make, featured_royale()));
  go_out();
  choose("Watch");
  EXPECT_TRUE(view.is_watching);
  EXPECT_NE(followed().seat, 0U);

  press(Key::right);
  frames(1);
  EXPECT_EQ(followed().seat, 1U);

  // Frames are slow, and most of the match needs none.
  for (int stride = 0; stride < 300 && page_id() != "podium"; ++stride) {
    servers().run_for(1s);
    frames(1);
  }
  ASSERT_EQ(page_id(), "podium");
  EXPECT_EQ(view.page->rows.size(), 8U);
  EXPECT_TRUE(view.page->rows.back().highlighted);

  choose("All places");
  for (int page = 0; page < 9; ++page) choose("100 frogs");
  EXPECT_EQ(value_of("100 frogs"), "91 to 100");
  EXPECT_TRUE(view.page->rows.back().highlighted);
}

struct OnlineRoyaleFlow : RoyaleFlow {
  // A visit makes it the server that was last played on.
  void press_royale() {
    routes().open_address(parse_address("pond.example"));
    ASSERT_TRUE(until_page("rooms"));
    choose_each({"Back", "Online"});
    if (page_id() != "online") press(Key::back);
    frames(1);

    choose("Royale");
    ASSERT_TRUE(until_page("lobby"));
  }

  Network& pond = servers().add("pond.example");
};

TEST_F(OnlineRoyaleFlow, OnePressFindsOneAndAnotherTheNext) {
  press_royale();
  go_out();

  press(Key::confirm);
  ASSERT_TRUE(until_page("lobby", 1s));
  EXPECT_TRUE(until_playing());
  ASSERT_EQ(pond.matches.size(), 1U);
  EXPECT_EQ(pond.matches[0].standings.seats.size(), 100U);
}

TEST_F(OnlineRoyaleFlow, ALobbyShowsACrowdEightAtATimeWithOneselfFirst) {
  for (int seat = 0; seat < 60; ++seat) pond.add({.game = "trail", .mode = "royale"});
  press_royale();

  EXPECT_EQ(value_of("61 frogs"), "1 to 8");
  EXPECT_TRUE(view.page->rows.front().highlighted);
  app().choose(index_of("61 frogs"), -1);
  frames(1);
  EXPECT_EQ(view.page->rows.size(), 5U);
}

TEST_F(OnlineRoyaleFlow, ASpectatorFollowsAPersonThenThoseNearTheFloodAndLastTheWinner) {
  pond.add(royale_join(1));
  frames(240);
  routes().open_address(parse_address("pond.example/CROWD?watch"));
  ASSERT_TRUE(until([&] { return view.knockout.has_value(); }));
  EXPECT_EQ(followed().seat, 0U);

  for (int stride = 0; stride < 300 && view.knockout->left > 10; ++stride) {
    servers().run_for(1s);
    frames(1);
  }
  EXPECT_TRUE(until([&] { return followed().seat != 0; }, 7s));
  EXPECT_TRUE(until([&] { return view.knockout->left == 1 && followed().place == 1; }));
}

}  // namespace
}  // namespace hopline::test
