// A host changes the game, and everyone who can play it stays.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "tests/server/party.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct ChoosingAGame : PartyTest {
  std::string quick_match(const std::string& game) {
    Guest& stranger = enter("Stranger", {.game = game, .mode = "race"});
    return act(stranger, Leave{}).place.room;
  }

  Guest& host = enter("Ann");
  Guest& guest = enter("Bob");
};

TEST_F(ChoosingAGame, KeepsEveryoneAndAsksThemAgain) {
  const Guest& watcher = enter("Cy", watch_join("RACE"));
  ASSERT_TRUE(act(guest, Command{Order::ready}).view.starts_in_seconds);

  act(host, ChooseGame{"trail", "race"});
  EXPECT_EQ(guest.view.options, choose_race("trail").mode->usual_options());
  EXPECT_FALSE(guest.me().ready || guest.view.starts_in_seconds);

  act(host, Command{Order::start});
  EXPECT_EQ(guest.start->setup.game, "trail");
  EXPECT_EQ(watcher.start->setup.game, "trail");
}

TEST_F(ChoosingAGame, KeepsTheOptionsOnlyOfAModeThatStays) {
  act(host, ChooseGame{"crossing", "race", 3});
  EXPECT_THAT(guest.view.options, ElementsAre(1, 1));

  act(host, ChooseGame{"trail", "race"});
  act(host, ChooseGame{"crossing", "race"});
  EXPECT_THAT(guest.view.options, ElementsAre(3, 3));
  EXPECT_FALSE(guest.view.cup);
}

TEST_F(ChoosingAGame, IsIgnoredUnlessTheHostAsksBetweenMatchesForWhatCanBePlayed) {
  act(guest, ChooseGame{"trail", "race"});
  for (const ChooseGame& wish : std::vector<ChooseGame>{{"chess", "race"},
                                                        {"trail", ""},
                                                        {"trail", "endless"},
                                                        {"trail", "royale", 3},
                                                        {"trail", "race", 2},
                                                        {"trail", "race", 10},
                                                        {"trail", "race", -1}})
    act(host, wish);

  act(host, Command{Order::start});
  act(host, ChooseGame{"trail", "race"});
  EXPECT_EQ(guest.view.game, "crossing");
  EXPECT_FALSE(guest.view.cup);
}

TEST_F(ChoosingAGame, DropsBotsThatAreInTheWayButNoPerson) {
  act(host, ChooseGame{"trail", "royale"});
  for (int bot = 0; bot < 3; ++bot) act(host, Command{Order::add_bot});
  act(guest, players_named(std::vector<std::string>(8, "Pal")));
  wait(1s);

  act(host, ChooseGame{"crossing", "race"});
  wait(1s);
  EXPECT_EQ(guest.view.mode, "royale");
  EXPECT_EQ(seats_taken(guest.view), 12U);

  act(guest, players_named(std::vector<std::string>(6, "Pal")));
  act(host, ChooseGame{"crossing", "race"});
  EXPECT_EQ(guest.view.mode, "race");
  EXPECT_EQ(seats_taken(guest.view), 8U);
  EXPECT_EQ(guest.view.members.size(), 3U);
}

TEST_F(ChoosingAGame, IsFollowedByTheListAndByQuickMatch) {
  act(host, ChooseGame{"trail", "race", 3});
  EXPECT_EQ(network.hub().directory().public_rooms(1).at(0).game, "trail");
  EXPECT_NE(quick_match("crossing"), "RACE");
  EXPECT_EQ(quick_match("trail"), "RACE");

  act(host, Command{Order::start});
  EXPECT_NE(quick_match("trail"), "RACE");
  finish_race(host);
  EXPECT_NE(quick_match("trail"), "RACE");
}

TEST_F(ChoosingAGame, WarnsTheHostBeforeAnyoneIsLeftOutAndThenTellsThemWhy) {
  const Guest& old = act(greet_as_release_1("Old"), race_join(0));
  const Guest& old_watcher = act(greet_as_release_1("Onlooker"), watch_join("RACE"));

  act(host, ChooseGame{"trail", "race"});
  EXPECT_THAT(host.warning->names, ElementsAre("Old"));
  EXPECT_EQ(host.warning->choice.game, "trail");
  EXPECT_EQ(host.view.game, "crossing");
  EXPECT_EQ(old.refusal.reason, "");

  act(host, ChooseGame{"trail", "race", 0, true});
  EXPECT_THAT(names_in(guest.view), ElementsAre("Ann", "Bob"));
  EXPECT_EQ(guest.view.game, "trail");
  for (const Guest* left_out : {&old, &old_watcher}) {
    EXPECT_EQ(left_out->refusal.reason, reasons::rules_version);
    EXPECT_THAT(left_out->refusal.text, AllOf(HasSubstr("to Trail: Race"), HasSubstr("release 1.0.0"),
                                              HasSubstr("Update"), HasSubstr("room RACE")));
    EXPECT_FALSE(left_out->is_closed);
  }
}

TEST_F(ChoosingAGame, ACupHasNoPlaceForProtocol1) {
  Guest& old = act(greet_as_release_1("Old"), race_join(0));
  act(host, ChooseGame{"crossing", "race", 3});
  EXPECT_THAT(host.warning->names, ElementsAre("Old"));

  act(host, ChooseGame{"crossing", "race", 3, true});
  EXPECT_THAT(old.refusal.text, HasSubstr("changed to a cup"));
  EXPECT_EQ(host.view.rules_version, 2U);

  act(old, race_join(0));
  EXPECT_THAT(old.refusal.text, HasSubstr("Room RACE is playing a cup"));
  act(old, Rejoin{"RACE", guest.place.token});
  EXPECT_EQ(old.refusal.reason, reasons::rules_version);
  EXPECT_EQ(guest.refusal.reason, "");

  act(old, Join{.game = "crossing", .mode = "race"});
  EXPECT_NE(old.place.room, "RACE");
}

}  // namespace
}  // namespace hopline::test
