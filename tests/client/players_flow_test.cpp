// Names, boards, ghosts, missions and the wardrobe, as a player meets them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/profile/achievements.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/screen_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using client::Key;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct PlayersFlow : Flow {
  void SetUp() override { launch({.name = "Ann"}); }

  void start_daily() {
    routes().play(Address{"pond"}, client::join_for(Intent::make, choose_game("crossing", "daily")));
    ASSERT_TRUE(until_playing());
  }

  void hop_to_the_end() {
    ASSERT_TRUE(until(
        [&] {
          if (!view.page) press(Key::up);
          return page_id() == "game-over";
        },
        5min));

    // A click in the same flurry as the hops would not count.
    frames(40);
  }

  void open_you(const char* host) {
    routes().open_address(Address{host});
    ASSERT_TRUE(until_page("rooms"));
    frames(10);
    choose("You");
  }

  std::vector<std::string> titles() const {
    std::vector<std::string> all;
    for (const client::Row& row : view.page->rows) all.push_back(row.title.str());
    return all;
  }

  Network& pond = servers().add("pond");
  Recorded records{pond};
};

TEST_F(PlayersFlow, AResultGivesTheRankAndWhatIsNext) {
  start_daily();
  hop_to_the_end();

  EXPECT_THAT(lines(), Contains("1st today  ·  1st this week  ·  1st ever"));
  EXPECT_THAT(words_of(view.page->notes).back(),
              testing::AnyOf(HasSubstr("more coins unlock Poppy"), "You can buy Poppy under Characters"));
}

TEST_F(PlayersFlow, APauseHidesTheFieldAndTooManyCostTheRank) {
  start_daily();
  for (int pause = 0; pause <= most_standstills; ++pause) {
    frames(30);
    press(Key::pause);
    frames(30);
    ASSERT_EQ(page_id(), "paused");
    EXPECT_TRUE(view.scene.sprites.empty());

    choose("Resume");
    frames(30);
    ASSERT_TRUE(until_playing());
    EXPECT_FALSE(view.scene.sprites.empty());
  }

  hop_to_the_end();
  EXPECT_THAT(lines(), Contains("Not ranked: this run was paused or stalled more than 4 times."));
}

TEST_F(PlayersFlow, ASpectatorOfAPausedGameSeesNoFieldEither) {
  Client& player = pond.add(solo_join("arcade"));
  routes().play(Address{"pond"}, watch_join());
  ASSERT_TRUE(until_playing());
  EXPECT_FALSE(view.scene.sprites.empty());

  ASSERT_TRUE(until([&] { return player.committed_tick() > 0; }));
  player.match().driver()->pause(true);
  frames(60);
  EXPECT_TRUE(view.scene.sprites.empty());
}

TEST_F(PlayersFlow, AnyRowsGhostCanBeRacedFromTheBoardAndTodaysIsRanked) {
  const auto novice = [](const Simulation& game, SeatId seat) {
    return std::shared_ptr(game.pilot(seat, Skill::novice));
  };
  const Client& rival = pond.add(solo_join("daily"), {}, {.make_controller = novice});
  servers().run_for(1s);
  while (!rival.has_finished()) servers().run_for(1s);

  start_daily();
  hop_to_the_end();
  choose("Leaderboard");
  frames(30);
  EXPECT_THAT(titles(), ElementsAre("Frog 1", "Ann", "", "", ""));
  EXPECT_TRUE(view.page->rows[1].highlighted);

  choose_each({"Race a ghost", "Frog 1"});
  frames(30);
  choose("Race the ghost");
  ASSERT_TRUE(until_playing());
  EXPECT_THAT(view.floaters, Contains(testing::Field(&client::Floater::text, StartsWith("Frog 1  ·  "))));

  hop_to_the_end();
  EXPECT_EQ(records.store.matches(INT64_MAX, 9).size(), 3U);
}

TEST_F(PlayersFlow, ABoardThatABusyServerDroppedIsAskedForAgain) {
  start_daily();
  hop_to_the_end();

  records.is_frozen = true;
  choose("Leaderboard");
  for (int turn = 0; turn < 4; ++turn) {
    frames(20);
    choose("When");
  }

  frames(20);
  records.is_frozen = false;
  EXPECT_TRUE(until([&] { return titles().front() == "Ann"; }));
}

TEST_F(PlayersFlow, ABusyServerSaysThatItHasErasedNobody) {
  open_you("pond");
  records.is_frozen = true;
  for (int ask = 0; ask < 4; ++ask) {
    choose_each({"Link a device", "Back"});
    frames(20);
  }

  choose_each({"Erase me", "Erase"});
  frames(10);
  EXPECT_EQ(view.toast.str(), "The server is busy. Try again in a moment.");
}

TEST_F(PlayersFlow, ATokenGoesToItsOwnServerAndToNoOther) {
  Network& lake = servers().add("lake");
  Recorded lakes_records(lake);  // NOLINT(misc-const-correctness): the lake's hub changes it
  start_daily();
  hop_to_the_end();

  open_you("lake");
  open_you("pond");
  EXPECT_THAT(lines(), ElementsAre("You are player 1 on this server.", "Yours alone: Ann"));
  choose("Copy my page's link");
  EXPECT_EQ(platform.clipboard().paste(), "https://pond.example/players/1");

  // All that the lake's host could have learned.
  ASSERT_EQ(lakes_records.tokens_seen.size(), 0U);
  open_you("lake");
  ASSERT_EQ(lakes_records.tokens_seen.size(), 1U);
  EXPECT_EQ(records.store.players().holder_of(*lakes_records.tokens_seen.begin()), 0);
}

TEST_F(PlayersFlow, ACodeFromAnotherDeviceMakesThisOneThatPlayerForGood) {
  RawClient phone(pond);
  phone.greet().send(SignIn{});
  frames(5);
  phone.send(AskLinkCode{});

  open_you("pond");
  EXPECT_EQ(lines().front(), "You are player 2 on this server.");
  choose("Enter a link code");
  answer(phone.last<LinkCode>()->code);
  frames(10);

  open_you("pond");
  EXPECT_EQ(lines().front(), "You are player 1 on this server.");
}

TEST_F(PlayersFlow, APlayerCanHaveThemselvesErased) {
  start_daily();
  hop_to_the_end();

  open_you("pond");
  choose_each({"Erase me", "Erase"});
  frames(10);
  EXPECT_THAT(lines(), ElementsAre("Your rows and your name are erased from this server."));
  EXPECT_TRUE(rows_of(records.store, board_key("daily")).empty());
}

TEST_F(PlayersFlow, ANameCanBeReportedFromTheLobbyAndFromTheResults) {
  Client& rival = pond.add(race_join(0));
  frames(10);
  routes().play(Address{"pond"}, client::join_for(Intent::join, usual_race(), rival.session->room()->code));
  ASSERT_TRUE(until_page("lobby"));

  choose_each({"More", "Report", "Frog 1"});
  frames(10);
  EXPECT_THAT(view.toast.str(), StartsWith("Thank you"));
  EXPECT_EQ(records.store.moderation().reports().at(0).name, "Frog 1");

  records.store.moderation().clear_reports();
  rival.session->send(Command{Order::start});
  ASSERT_TRUE(until_page("podium", 5min));
  choose_each({"Report", "Frog 1"});
  frames(10);
  EXPECT_EQ(records.store.moderation().reports().size(), 1U);
}

TEST_F(PlayersFlow, TheHostsWordsReachThePlayer) {
  start_daily();
  EXPECT_EQ(pond.hub().announce("Tea at {four}"), 1U);
  frames(5);
  EXPECT_EQ(view.toast.str(), "From the host: Tea at {four}");

  pond.hub().remove(pond.hub().peers().begin()->id, "no splashing", pond.now());
  frames(120);
  EXPECT_THAT(lines(), Contains(HasSubstr("has removed you: no splashing")));
  EXPECT_EQ(pond.hub().census().clients, 0U);
}

TEST_F(PlayersFlow, ARivalsHatAndTrailAreSeen) {
  client::SessionPlan plan;
  plan.credentials.hello = client::make_hello({"Bo", 9, 12, 8}, false, "");
  pond.add(race_join(2), {}, plan);
  frames(10);

  routes().play(Address{"pond"}, client::join_for(Intent::join, usual_race()));
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(sprites_of("frog-ruby/ruby"), 1);
  EXPECT_EQ(sprites_of("hats/crown"), 1);
  EXPECT_TRUE(until([&] { return sprites_of("trails/rainbow") > 0; }));
}

TEST_F(PlayersFlow, WhatIsBoughtIsUnwrapped) {
  win_rich_course();
  choose_each({"Main menu", "Characters", "Poppy", "Buy"});
  EXPECT_EQ(sprites_of("wardrobe/gift"), 1);

  frames(90);
  EXPECT_EQ(heading(), "Poppy");
  EXPECT_EQ(sprites_of("frogs/poppy-side"), 1);
}

TEST_F(PlayersFlow, MissionsLeadToTheirGamesWithNoServer) {
  choose("Missions");
  EXPECT_EQ(view.page->rows.size(), 4U);
  EXPECT_THAT(lines(), ElementsAre("New ones come within 12 hours."));

  choose("Achievements");
  EXPECT_EQ(labels().front(), "0 of " + std::to_string(client::achievements().size()) + " done");
  choose_each({"Back", "Daily course"});
  EXPECT_TRUE(until_playing());
}

}  // namespace
}  // namespace hopline::test
