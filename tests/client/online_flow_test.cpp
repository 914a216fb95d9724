// Flows of screens among other players: getting onto a server, lobbies, races, watching and hosting.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstddef>
#include <string>

#include "client/netcode/session.hpp"
#include "client/ui/keys.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/screen_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class OnlineFlow : public Flow {
 protected:
  void enter(const std::string& address) { routes().open_address(parse_address(address)); }

  bool until_members(std::size_t count) {
    return until([&] { return page_id() == "lobby" && view.page->rows.size() == count; });
  }

  // A pilot opens the room RACE, for one round of one crossing, and we take the second seat.
  Client& race_a_pilot() {
    Client& rival = pond.add(race_join(2));
    frames(30);
    enter("pond.example/RACE");
    return rival;
  }

  Network& pond = servers().add("pond.example", {.name = "Pond"});
};

TEST_F(OnlineFlow, TheHostOfALobbySetsOptionsAddsABotAndRemovesAPlayer) {
  enter("pond.example");
  ASSERT_TRUE(until_page("rooms"));
  choose_each({"Race in", "New room"});
  ASSERT_TRUE(until_members(1));
  EXPECT_EQ(lines().at(1), "Invite a friend, or add a bot");

  // Both steps count, though the room has not answered the first.
  choose("More");
  const int rounds = std::stoi(value_of("Rounds"));
  for (int step = 0; step < 2; ++step) app().choose(index_of("Rounds"), 1);
  frames(90);
  EXPECT_THAT(lines().at(0), HasSubstr("  ·  Rounds " + std::to_string(rounds + 2) + "  ·  "));

  choose_each({"+ Hard", "Back"});
  ASSERT_TRUE(until_members(2));
  EXPECT_THAT(words_of(view.page->rows[1].cells), ElementsAre("", "Hard"));

  const std::string bot = view.page->rows[1].title.str();
  choose_each({"More", "Remove a player", bot.c_str(), "Back"});
  ASSERT_TRUE(until_members(1));

  choose_each({"More", "+ Easy", "Back", "I'm ready"});
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(view.racers.size(), 2U);
}

TEST_F(OnlineFlow, EvenAHostsLobbyHasOnlyWhatIsUsuallyWanted) {
  routes().host(usual_race(), default_port, "RACE", 0);
  ASSERT_TRUE(until_members(1));
  EXPECT_THAT(labels(),
              ElementsAre("I'm ready", "Start with bots", "Change game", "Start a cup", "Invite friends",
                          "Add a bot", "Hop about", "Emote", "Name", "Characters", "More", "Leave"));

  choose("Add a bot");
  ASSERT_TRUE(until_members(2));
  EXPECT_THAT(words_of(view.page->rows[1].cells), ElementsAre("", "Fair"));
}

TEST_F(OnlineFlow, AQuickMatchOnAnEmptyServerIsOnePressFromARace) {
  enter("pond.example");
  ASSERT_TRUE(until_page("rooms"));
  choose("Quick match");
  ASSERT_TRUE(until_members(1));

  choose("Start with bots");
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(view.racers.size(), 4U);
}

TEST_F(OnlineFlow, AMatchDoesNotWaitBehindTheInvitesNorLeaveThemOpen) {
  routes().host(usual_race(), default_port, "RACE", 1);
  ASSERT_TRUE(until_members(2));

  app().choose(index_of("I'm ready"));
  app().choose(index_of("Invite friends"));
  ASSERT_TRUE(until_playing());
  ASSERT_TRUE(until_page("podium", 10min));

  choose("Lobby");
  EXPECT_EQ(page_id(), "lobby");
}

TEST_F(OnlineFlow, AMembersCompanionsHaveRowsInTheLobby) {
  Join party = race_join(0);
  party.companions = {{"Ann", 3}, {"Bob", 4}};
  pond.add(party);
  frames(30);

  enter("pond.example/RACE");
  ASSERT_TRUE(until_members(4));
  EXPECT_EQ(view.page->rows.at(2).title.str(), "Bob");
  EXPECT_TRUE(view.page->rows.at(3).highlighted);
}

TEST_F(OnlineFlow, ARaceEndsOnThePodiumAndIsFollowedByARematch) {
  Client& rival = race_a_pilot();
  ASSERT_TRUE(until_playing());
  press(client::Key::left);
  ASSERT_TRUE(until_page("round"));
  EXPECT_EQ(heading(), "Round 1 of 1");
  EXPECT_THAT(view.page->rows.at(1).cells.at(0).str(), testing::MatchesRegex(R"([0-9]+\.[0-9]{2})"));
  EXPECT_EQ(view.page->rows.at(2).cells.at(0).str(), "0 of 1");

  ASSERT_TRUE(until_page("podium"));
  EXPECT_EQ(heading(), "You came 2nd");
  EXPECT_EQ(view.page->rows.at(0).title.str(), "Frog 1");
  EXPECT_TRUE(view.page->rows.at(1).highlighted);
  EXPECT_EQ(overall_stats().at(0), "1");

  choose("Rematch");
  ASSERT_TRUE(until([&] { return page_id() == "lobby" && labels().at(0) == "Ready!"; }));
  rival.session->send(Command{Order::ready});
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(view.racers.size(), 2U);
}

TEST_F(OnlineFlow, TheWinnerOfARaceIsPaidAndARivalWhoLeftIsShownAsSuch) {
  Client& rival = race_a_pilot();
  ASSERT_TRUE(until_playing());
  rival.session->leave();

  // On this course, a frog that sets off at this moment gets straight across.
  frames(27);
  app().key(client::Key::up, true);
  ASSERT_TRUE(until_page("round"));
  app().key(client::Key::up, false);
  EXPECT_THAT(words_of(view.page->rows.at(2).cells), ElementsAre("left", "", "+0", "0 pts"));

  ASSERT_TRUE(until_page("podium"));
  EXPECT_EQ(heading(), "You win!");
  EXPECT_THAT(lines(), ElementsAre("You earned 2 coins. Your purse holds 102."));

  choose_each({"Leave", "Characters"});
  EXPECT_THAT(lines(), ElementsAre(StartsWith("You have 102 coins.")));
}

TEST_F(OnlineFlow, ARaceBesideAnOlderClientShowsNoTimes) {
  Hello older = client::make_hello({"Old Frog"}, false, "");
  for (GameVersion& game : older.games) game.rules_version = 1;
  pond.add(race_join(2), {}, {.credentials = {.hello = older}});
  frames(30);
  enter("pond.example/RACE");
  ASSERT_TRUE(until_playing());
  press(client::Key::left);

  ASSERT_TRUE(until_page("podium"));
  EXPECT_THAT(words_of(view.page->rows.at(0).cells), ElementsAre("10 pts"));
  EXPECT_TRUE(lines().empty());
}

TEST_F(OnlineFlow, ARaceGoesOnBehindItsMenu) {
  race_a_pilot();
  ASSERT_TRUE(until_playing());
  press(client::Key::pause);
  EXPECT_THAT(lines(), ElementsAre("The match goes on."));
  EXPECT_THAT(labels(), Not(Contains("Retry")));
  EXPECT_TRUE(until_page("podium"));
}

TEST_F(OnlineFlow, ATypedPasswordOpensOneServerWhoseRoomsTakeOneConnection) {
  Network& locked = servers().add("locked.example", {.password = "ab"});
  servers().add("marsh.example", {.password = "ab"});

  enter("locked.example");
  ASSERT_TRUE(until_page("password-needed"));
  choose_each({"Enter password", "b", "OK"});
  frames(30);
  ASSERT_EQ(page_id(), "password-needed");
  choose_each({"Enter password", "a", "b"});
  EXPECT_EQ(view.page->field, "**");
  choose("OK");
  ASSERT_TRUE(until_page("rooms"));

  choose("New room");
  ASSERT_TRUE(until_page("lobby"));
  EXPECT_TRUE(until([&] { return locked.hub().census().clients == 1; }, 1s));

  choose("Leave");
  ASSERT_TRUE(until_page("rooms"));
  choose("Watch");
  ASSERT_TRUE(until_page("nothing-live"));

  enter("marsh.example");
  EXPECT_TRUE(until_page("password-needed"));
}

TEST_F(OnlineFlow, AChangedCertificateIsRefusedUntilItIsTrusted) {
  enter("pond.example");
  ASSERT_TRUE(until_page("rooms"));
  choose("Back");

  const std::string pinned = pond.fingerprint;
  pond.fingerprint = std::string(fingerprint_length, 'f');
  choose_each({"Online", "Cancel", "pond.example:7460"});
  ASSERT_TRUE(until_page("certificate-changed"));
  EXPECT_THAT(words_of(view.page->notes), ElementsAre("Expected " + pinned, "Shown " + pond.fingerprint));
  EXPECT_EQ(servers().recent().at(0).fingerprint, pinned);

  choose("Trust the new one");
  ASSERT_TRUE(until_page("rooms"));
  EXPECT_EQ(servers().recent().at(0).fingerprint, pond.fingerprint);
}

TEST_F(OnlineFlow, AHiddenCodeStaysOutOfARefusal) {
  platform.storage().write("settings.toml", "hide_invite = true");
  launch();
  enter("pond.example/secret");
  ASSERT_TRUE(until_page("cannot-join"));
  EXPECT_THAT(lines().at(0), StartsWith("There is no room *** "));
}

TEST_F(OnlineFlow, ABadAddressIsExplainedAndAnInviteIsFoundInAMessage) {
  choose_each({"Online", "Cancel", "Enter an address"});
  answer("pond.example:0");
  EXPECT_EQ(view.page->field, "pond.example:0");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("a port is a number from 1 to 65535")));

  choose_each({"Cancel", "Paste an invite"});
  EXPECT_THAT(lines(), ElementsAre(StartsWith("The clipboard holds no invite link.")));

  pond.add(race_join(0));
  platform.clipboard().copy("Come to hopline://pond.example/RACE tonight");
  choose_each({"Back", "Paste an invite"});
  EXPECT_TRUE(until_members(2));
}

TEST_F(OnlineFlow, ASearchLeadsToAServersRooms) {
  pond.add(race_join(0));
  frames(30);
  choose_each({"Online", "Cancel", "Search this network"});
  ASSERT_TRUE(until_page("search-results"));
  EXPECT_EQ(value_of("Pond"), "1 here");

  choose("Pond");
  ASSERT_TRUE(until([&] { return page_id() == "rooms" && lines().at(0).starts_with("Choose a room"); }));
  EXPECT_EQ(value_of("RACE  ·  Frog 1"), "Crossing: Race  ·  1/8  ·  in the lobby");

  choose_each({"RACE  ·  Frog 1", "Join"});
  EXPECT_TRUE(until_members(2));
}

TEST_F(OnlineFlow, AServerThatIsPinnedWhileTheMenuIsOpenJoinsTheRecentOnes) {
  choose_each({"Online", "Cancel"});
  servers().admitted_by({.host = "brook.example", .fingerprint = pond.fingerprint});
  frames(1);
  EXPECT_THAT(labels(), testing::Contains(StartsWith("brook.example")));
}

TEST_F(OnlineFlow, ASpectatorWaitsForAMatchChoosesWhomToFollowAndEarnsNothing) {
  enter("pond.example/?watch");
  ASSERT_TRUE(until_page("nothing-live"));

  for (int seat = 0; seat < 2; ++seat) pond.add(race_join(2));
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(view.notice.str(), "Watching the leader  ·  Left and right to switch");
  press(client::Key::right);
  EXPECT_THAT(view.notice.str(), StartsWith("Watching Frog "));

  ASSERT_TRUE(until_page("podium"));
  EXPECT_THAT(labels(), ElementsAre("Lobby", "Leave"));
  EXPECT_EQ(overall_stats().at(0), "0");
}

TEST_F(OnlineFlow, AHostsInviteCarriesThePublicAddressOnceThereIsOne) {
  routes().host(usual_race(), default_port, "RACE", 0);
  ASSERT_TRUE(until_members(1));
  const std::string room_and_pin = "/RACE#" + servers().latest_local().fingerprint;
  EXPECT_EQ(view.page->notes.at(0).str(), "hopline://desk.lan:7460" + room_and_pin + "  (this network only)");

  choose_each({"Invite friends", "Public address"});
  answer("frogs.example:99");
  choose_each({"Hide the link", "Copy invite", "Back"});
  EXPECT_EQ(view.page->notes.at(0).str(), "The invite link is hidden");
  EXPECT_THAT(lines().at(0), Not(HasSubstr("RACE")));
  EXPECT_EQ(platform.clipboard().paste(), "hopline://frogs.example:99" + room_and_pin);
}

TEST_F(OnlineFlow, HostingTakesAnotherPortWhenTheUsualOneIsInUse) {
  const auto other_program = servers().host({});
  choose_each({"Online", "Cancel", "Host a race"});
  ASSERT_TRUE(until_members(1));
  EXPECT_THAT(view.toast.str(), StartsWith("Port 7460 is taken"));
}

TEST_F(OnlineFlow, AHostIsAskedBeforeDisconnectingGuests) {
  routes().host(usual_race(), default_port, "RACE", 0);
  ASSERT_TRUE(until_members(1));
  servers().latest_local().add(race_join(0));
  ASSERT_TRUE(until_members(2));

  choose("Leave");
  EXPECT_THAT(lines(), ElementsAre("This will disconnect 1 person."));

  // The second question takes the place of the first.
  servers().latest_local().add(race_join(0));
  frames(30);
  routes().quit();
  frames(1);
  EXPECT_THAT(lines(), ElementsAre("This will disconnect 2 people."));
  EXPECT_THAT(labels(), ElementsAre("Cancel", "Quit"));
  choose("Cancel");
  EXPECT_EQ(page_id(), "lobby");
  EXPECT_FALSE(platform.has_quit());

  choose_each({"Leave", "Leave"});
  EXPECT_EQ(page_id(), "title");
  EXPECT_EQ(servers().running_locally(), 0U);
  choose("Quit");
  EXPECT_TRUE(platform.has_quit());
}

}  // namespace
}  // namespace hopline::test
