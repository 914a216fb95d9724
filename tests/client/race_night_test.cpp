// What people in one room are asked and told: names, comings and goings, the host, and the next race.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <optional>
#include <string>

#include "client/netcode/session.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using client::Key;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class RaceNight : public Flow {
 protected:
  Client& add(const std::string& name, const Join& join) {
    Client& client = pond.add(join, {}, {.credentials = {.hello = client::make_hello({name}, false, "")}});
    frames(30);
    return client;
  }

  void enter() { routes().open_address(parse_address("pond.example/RACE")); }

  bool until_toast(const std::string& words) {
    return until([&] { return view.toast.str() == words; }, 10s);
  }

  Network& pond = servers().add("pond.example");
};

TEST_F(RaceNight, TheOnlineMenuAsksForANameOnce) {
  choose("Online");
  ASSERT_EQ(page_id(), "name");
  answer("Ann");
  EXPECT_EQ(value_of("Name"), "Ann");

  choose("Name");
  answer("Frog");
  launch();
  choose("Online");
  EXPECT_EQ(page_id(), "online");
}

TEST_F(RaceNight, NoNameIsAskedOfSomeoneWhoGaveOneOrCameByALink) {
  launch({.name = "Ann"});
  choose("Online");
  EXPECT_EQ(page_id(), "online");

  launch();
  add("Bob", race_join(0));
  routes().open_link("Join me: hopline://pond.example/RACE.");
  EXPECT_TRUE(until_page("lobby", 2s));
}

TEST_F(RaceNight, ABadLinkFromTheDesktopIsExplained) {
  routes().open_link("hopline://pond.example:0/RACE");
  frames(1);
  EXPECT_EQ(heading(), "That link does not work");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("port")));
}

TEST_F(RaceNight, ComingsGoingsAndANewHostAreAnnounced) {
  Client& ann = add("Ann", race_join(0));
  Client& bob = add("Bob", race_join(0));
  enter();
  ASSERT_TRUE(until_page("lobby"));
  EXPECT_TRUE(view.toast.empty());

  add("Cy", race_join(0));
  EXPECT_TRUE(until_toast("Cy joined"));
  ann.session->leave();
  EXPECT_TRUE(until_toast("Ann left  ·  Bob is the host now"));
  bob.session->leave();
  EXPECT_TRUE(until_toast("Bob left  ·  You are the host now"));
}

TEST_F(RaceNight, ARivalWhoDropsOutOrLeavesInMidRaceIsNamed) {
  Client& ann = add("Ann", race_join(3, 1, {3, 5}));
  Client& bob = add("Bob", race_join(3));
  enter();
  ASSERT_TRUE(until_playing());

  pond.cut(bob);
  EXPECT_TRUE(until_toast("Bob lost the connection"));
  EXPECT_TRUE(until_toast("Bob is back"));
  ann.session->leave();
  EXPECT_TRUE(until([&] { return view.toast.str().starts_with("Ann left"); }, 2s));
}

TEST_F(RaceNight, LeavingOtherPeopleTakesASecondPress) {
  Client& ann = add("Ann", race_join(2, 1, {3, 5}));
  enter();
  ASSERT_TRUE(until_playing());

  press(Key::pause);
  EXPECT_THAT(labels(), ElementsAre("Resume", "Emote", "Settings", "Leave", "Quit"));
  for (const char* exit : {"Leave", "Quit"}) {
    choose(exit);
    EXPECT_EQ(heading(), "Leave the race?");
    press(Key::confirm);
  }
  frames(30);
  EXPECT_EQ(ann.session->room()->members.size(), 2U);

  choose_each({"Leave", "Leave"});
  EXPECT_EQ(page_id(), "title");
  EXPECT_TRUE(until([&] { return ann.session->room()->members.size() == 1; }, 1s));
}

TEST_F(RaceNight, ThePodiumCountsDownToTheNextRaceAndOneSatOutDoesNotCount) {
  Client& ann = add("Ann", race_join(2));
  enter();
  ASSERT_TRUE(until_page("podium"));
  EXPECT_THAT(lines(), ElementsAre("You sat this one out, so it does not count."));
  EXPECT_EQ(overall_stats().at(0), "0");

  ann.session->send(Command{Order::ready});
  ASSERT_TRUE(until([&] { return lines().size() == 2; }, 2s));
  EXPECT_THAT(lines().at(1), testing::MatchesRegex("The next match starts in (59|60) s"));

  ASSERT_TRUE(until([&] { return lines().at(1) == "The next match starts in 3 s"; }));
  EXPECT_THAT(view.sounds, Contains(testing::Field(&client::Sound::name, client::sounds::count)));
}

TEST_F(RaceNight, AGameWithAStartScreenKeepsItsRoom) {
  for (const char* game : {"ducks", "castle"}) {
    routes().open_game(*choose_game(game, "").game, parse_address(std::string("pond.example/") + game),
                       std::nullopt);
    frames(1);
    press(Key::confirm);
    ASSERT_TRUE(until_playing());

    Client& watcher = pond.add(watch_join(game));
    EXPECT_TRUE(until([&] { return watcher.is_playing(); }, 5s)) << game;
    launch();
  }
}

TEST_F(RaceNight, ASoloResultGivesWayToNothingIsLiveForARoamingSpectator) {
  Client& player = pond.add(solo_join("classic"));
  routes().open_address(parse_address("pond.example/?watch"));
  ASSERT_TRUE(until_page("won"));

  player.session->leave();
  frames(5 * ticks_per_second);
  EXPECT_EQ(page_id(), "won");
  EXPECT_TRUE(until_page("nothing-live", 10s));
}

}  // namespace
}  // namespace hopline::test
