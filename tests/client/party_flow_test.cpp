// An evening in one room: changing the game, the television, emotes, the pond and a cup.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "tests/client/party_rig.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(PartyFlow, TheHostChangesTheGameAndEveryoneStaysForIt) {
  host_a_room();
  const Client& guest = add_guest();
  change_game("Asteroids");
  EXPECT_EQ(view.toast.str(), "The next game is Asteroids");

  choose("Start now");
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(guest.committed().setup().game, "asteroids");
  EXPECT_TRUE(view.racers.at(1).counts_points);
  EXPECT_EQ(view.toast.str(), "");
}

TEST_F(PartyFlow, TheHostIsWarnedBeforeAnOldReleaseIsToldInWords) {
  host_a_room();
  RawClient old(pond);
  old.dialect = Dialect(1);
  old.greet("", "Gran").send(race_join(0));
  ASSERT_TRUE(until_rows(2));

  for (const std::string answer : {"Cancel", "Go ahead"}) {
    choose_each({"Change game", "Ducks"});
    ASSERT_TRUE(until_page("leave-out", 2s));
    EXPECT_THAT(lines(), ElementsAre(HasSubstr("older release"), "Gran"));
    EXPECT_EQ(old.refusal(), "");
    choose(answer);
  }

  ASSERT_TRUE(until_rows(1));
  EXPECT_THAT(lines().at(0), HasSubstr("Ducks"));
  EXPECT_THAT(old.last<Refusal>()->text, HasSubstr("Ducks"));
}

TEST_F(PartyFlow, ATelevisionTakesNoSeatFollowsTheRaceAndShowsTheInviteAgain) {
  host_a_room();
  Client& first = add_guest();
  Client& second = add_guest();
  choose_each({"More", "Be the TV"});
  ASSERT_TRUE(until_page("television"));
  EXPECT_THAT(view.page->notes.at(0).str(), HasSubstr("RACE"));
  EXPECT_EQ(view.floaters.size(), 2U);

  for (Client* guest : {&first, &second}) guest->session->send(Command{Order::ready});
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(view.racers.size(), 2U);
  EXPECT_TRUE(view.is_watching);
  EXPECT_THAT(view.notice.str(), HasSubstr("Watching"));

  ASSERT_TRUE(until_page("podium"));
  EXPECT_THAT(labels(), Not(Contains("Rematch")));
  ASSERT_TRUE(until_page("television"));

  choose_each({"Lobby", "More", "Take a seat"});
  EXPECT_TRUE(until_rows(3));
}

TEST_F(PartyFlow, ANewNameAndFrogShowToTheOthersAtOnce) {
  host_a_room();
  Client& guest = add_guest();
  choose("Name");
  app().set_text("Zoë");
  choose("OK");
  ASSERT_TRUE(until([&] { return guest.session->room()->members[0].player.name == "Zoë"; }, 2s));

  choose_each({"More", "Players"});
  press_on(Device::arrows, Key::up);
  press_on(Device::arrows, Key::left);
  EXPECT_TRUE(until([&] { return guest.session->room()->members[0].player.character == 7; }, 2s));
}

TEST_F(PartyFlow, FrogsHopAboutThePondAndANewcomerIsToldWhereTheyAre) {
  host_a_room();
  Client& guest = add_guest();
  choose("Hop about");
  const Point start = frog();

  press(Key::right);
  frames(30);
  EXPECT_EQ(frog(), (Point{start.x + 96, start.y}));
  const PondSpot spot = guest.session->take_gestures().at(0).gesture.spot.value();

  guest.session->send(Gesture{.spot = spot});
  frames(30);
  EXPECT_EQ(find_in(view, [](const Sprite& sprite) { return sprite.layer == Layer::rivals; })->at, frog());

  Client& newcomer = pond.add(race_join(0));
  frames(60);
  EXPECT_EQ(newcomer.session->take_gestures().at(0).gesture.spot, spot);

  press(Key::back);
  EXPECT_EQ(page_id(), "lobby");
}

TEST_F(PartyFlow, EmotesShowInTheLobbyAndInARaceAreLimitedAndCanBeMuted) {
  host_a_room();
  Client& guest = add_guest();
  Client& watcher = pond.add(watch_join("RACE"));
  for (int count = 0; count < 10; ++count) press(Key::first_emote);
  frames(10);
  EXPECT_EQ(view.page->rows[0].picture.kind, "party/emote");
  EXPECT_EQ(guest.session->take_gestures().size(), std::size_t{emotes_in_a_burst});

  watcher.session->send(Gesture{.emote = Emote::wow});
  frames(10);
  EXPECT_EQ(view.toast.str(), "From the stands: Wow!");

  choose("Start now");
  ASSERT_TRUE(until_playing());
  const auto emotes_after_the_others_cheer = [&] {
    for (Client* other : {&guest, &watcher}) other->session->send(Gesture{.emote = Emote::love});
    frames(10);
    return sprites_of("party/emote");
  };
  EXPECT_EQ(emotes_after_the_others_cheer(), 2);

  frames(160);
  press(Key::pause);
  choose_each({"Emote", "Others' emotes", "Grr!"});
  EXPECT_EQ(page_id(), "none");
  EXPECT_EQ(emotes_after_the_others_cheer(), 1);
}

TEST_F(PartyFlow, ASpectatorCanEmoteToo) {
  Client& player = pond.add(race_join(0));
  frames(30);
  routes().open_address(parse_address("pond.example/RACE?watch"));
  ASSERT_TRUE(until_page("lobby"));

  choose_each({"Emote", "Hello!"});
  frames(10);
  const GestureSeen seen = player.session->take_gestures().at(0);
  EXPECT_EQ(seen.member, 0U);
  EXPECT_EQ(seen.gesture.emote, Emote::wave);
}

TEST_F(PartyFlow, ARaceInEachSmallGameIsKeptAndCanBeWatchedAgain) {
  for (const std::string title : {"Ducks", "Asteroids", "Runner", "Castle"}) {
    SCOPED_TRACE(title);
    choose_each({"Games", title.c_str(), "Race against bots"});
    ASSERT_TRUE(until_rows(4));
    choose("Start now");
    ASSERT_TRUE(until_playing());
    frames(30);
    press(Key::primary);
    ASSERT_TRUE(until_page("podium", 4min));
    frames(120);

    routes().open_replays();
    frames(2);
    ASSERT_THAT(labels().at(1), testing::StartsWith(title + ": Race"));
    choose(labels().at(1));
    choose("Watch");
    frames(300);
    EXPECT_TRUE(view.replay_progress);
    EXPECT_EQ(view.racers.size(), 4U);

    for (int count = 0; count < 9; ++count) press(Key::back);
    ASSERT_EQ(page_id(), "title");
  }
}

// Its bots only hold their keys, and never press one.
TEST_F(PartyFlow, BotsEarnCupPointsInAsteroids) {
  host_a_room();
  choose_each({"More", "+ Hard", "Back", "Start a cup", "Asteroids"});
  frames(10);
  choose("Start now");

  ASSERT_TRUE(until_page("vote", 2min));
  EXPECT_EQ(view.page->rows.at(0).cells.back().str(), "10 pts");
}

TEST_F(PartyFlow, EachPaneTellsItsOwnKeysDuringTheCountdown) {
  sit_down({Device::letters, Device::arrows, pad});
  choose("Play here");
  ASSERT_TRUE(until_page("lobby"));
  change_game("Ducks");
  EXPECT_EQ(view.focus, index_of("I'm ready"));

  choose("Start now");
  ASSERT_TRUE(until([&] { return view.panes.size() == 3; }));
  EXPECT_EQ(view.panes[0].notice.str(), "W A S D: aim   ·   Space: shoot");
  EXPECT_EQ(view.panes[1].notice.str(), "↑ ← ↓ →: aim   ·   Enter: shoot");
  EXPECT_EQ(view.panes[2].notice.str(), "↑ ← ↓ →: aim   ·   A: shoot");
}

TEST_F(PartyFlow, KeysThatAreStillBeingHammeredDoNotChooseFromThePodium) {
  sit_down({Device::letters, Device::arrows});
  play_here("Ducks");

  const auto hammer = [&] {
    press_on(Device::letters, Key::primary);
    press_on(Device::arrows, Key::confirm);
    frames(10);
  };
  while (page_id() != "podium") hammer();
  for (int more = 0; more < 8; ++more) hammer();
  ASSERT_EQ(page_id(), "podium");

  frames(40);
  press_on(Device::arrows, Key::confirm);
  EXPECT_NE(page_id(), "podium");
}

TEST_F(PartyFlow, TapsThatWereMeantForTheGameDoNotChooseFromThePodium) {
  sit_down({Device::pointer, Device::arrows});
  play_here("Ducks");

  hammer_until_podium(Device::pointer);
  for (int more = 0; more < 8; ++more) {
    choose(labels().front());
    frames(10);
    ASSERT_EQ(page_id(), "podium");
  }

  frames(40);
  choose(labels().front());
  EXPECT_NE(page_id(), "podium");
}

TEST_F(PartyFlow, AClickAfterHammeredKeysCountsAtOnce) {
  sit_down({Device::letters, Device::arrows});
  play_here("Ducks");

  hammer_until_podium(Device::letters);
  choose(labels().front());
  EXPECT_NE(page_id(), "podium");
}

TEST_F(PartyFlow, LeavingACupAsksFirstAndKeepsTheSofasSeats) {
  sit_down({Device::letters, pad});
  choose("Play here");
  ASSERT_TRUE(until_page("lobby"));
  choose_each({"Start a cup", "Ducks"});
  frames(10);
  choose("Start now");
  ASSERT_TRUE(until_playing());

  press_on(pad, Key::pause);
  choose("Leave");
  ASSERT_EQ(page_id(), "leave-cup");

  choose("Leave");
  ASSERT_EQ(page_id(), "sofa");
  EXPECT_EQ(std::ranges::count(titles(), "Press to join"), 2);
}

TEST_F(PartyFlow, ASofaPlaysACupInWhichEachVotesAndEveryoneGetsAnAward) {
  sit_down({Device::letters, pad});
  choose("Play here");
  ASSERT_TRUE(until_page("lobby"));
  choose_each({"More", "+ Hard", "Back", "Start a cup"});
  for (int step = 0; step < 2; ++step) app().choose(index_of("Races"), -1);
  choose("Runner");
  ASSERT_TRUE(until([&] { return lines().at(0).starts_with("Cup, race 1 of 3"); }));
  choose("Start now");

  for (int race = 1; race <= 3; ++race) {
    SCOPED_TRACE(race);
    ASSERT_TRUE(until_playing());
    frames(120);
    for (const Key key : {Key::up, Key::primary}) press_on(Device::letters, key);
    ASSERT_TRUE(until_page("podium", 5min));
    if (race == 3) break;

    ASSERT_TRUE(until_page("vote", 10s));
    EXPECT_EQ(heading(), "After " + std::to_string(race) + " of 3");
    EXPECT_EQ(view.page->rows.size(), 3U);

    press_on(pad, Key::primary);
    ASSERT_TRUE(until([&] { return view.page->items[0].value.str() == "1 vote"; }, 1s));
    press_on(Device::letters, Key::primary);
    ASSERT_TRUE(until([&] { return view.has_hud; }, 1s));
  }

  choose("The cup");
  ASSERT_EQ(page_id(), "cup");
  EXPECT_THAT(heading(), HasSubstr("wins the cup"));
  EXPECT_EQ(sprites_of("party/cup"), 1);
  for (const client::Row& row : view.page->rows) EXPECT_FALSE(row.detail.empty());

  // The pad's player pressed nothing in any race.
  EXPECT_EQ(view.page->rows.at(2).cells.back().str(), "0 pts");
  choose("Lobby");
  EXPECT_EQ(page_id(), "lobby");
}

}  // namespace
}  // namespace hopline::test
