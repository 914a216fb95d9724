// A cup, as the people in its room see it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

#include "client/netcode/session.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "server/rooms/cup.hpp"
#include "tests/server/party.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::ElementsAre;

struct Cups : PartyTest {
  Cups() { act(ann, ChooseGame{"trail", "race", 3}); }

  const CupView& cup() const { return ann.view.cup.value(); }
  int points_of(const std::string& name) const { return standing_of(cup(), name).points; }

  // It has only the two oldest races.
  Guest& enter_with_two_games(const std::string& name) {
    Hello hello = client::make_hello({name, 0}, false, "");
    std::erase_if(hello.games,
                  [](const GameVersion& each) { return each.game != "trail" && each.game != "crossing"; });
    return act(greet(hello), race_join(0));
  }

  Guest& ann = enter("Ann");
  Guest& bob = enter("Bob");
};

TEST_F(Cups, AreShownFromTheChoiceAndEndWithAnAwardForEveryone) {
  EXPECT_EQ(cup().number, 1U);
  EXPECT_TRUE(cup().played == 0 && cup().standings.empty() && cup().candidates.empty());

  bob.check_view = [&](const RoomView& view) {
    if (view.playing || !bob.start) return;
    EXPECT_EQ(view.cup->played, static_cast<int>(bob.start->match));
    EXPECT_EQ(view.cup->candidates.empty(), view.cup->is_over());
  };
  bob.is_keen = false;
  race(ann);
  EXPECT_EQ(ann.start->setup.game, "trail");
  bob.say(Gesture{.emote = Emote::grumble});
  race(ann);
  race(ann);
  bob.check_view = {};

  ASSERT_TRUE(cup().is_over());
  EXPECT_EQ(points_of("Ann"), 30);
  EXPECT_EQ(points_of("Bob"), 0);
  EXPECT_EQ(standing_of(cup(), "Ann").award, Award::most_wins);
  EXPECT_THAT(standing_of(cup(), "Bob").award.value(),
              testing::AnyOf(Award::most_emotes, Award::most_splashes));

  wait(2min);
  EXPECT_EQ(cup().standings.size(), 2U);
  act(ann, Command{Order::start});
  EXPECT_EQ(cup().number, 2U);
  EXPECT_TRUE(cup().races == 3 && cup().played == 0 && cup().standings.empty());
}

TEST_F(Cups, VoteByTheSeatAndStartWhenAllHave) {
  act(bob, players_named({"Bob", "Cy"}));
  race(ann);
  const auto has_race = [](const Game* game) { return race_of(*game).has_value(); };
  ASSERT_EQ(std::ssize(cup().candidates),
            std::min<std::ptrdiff_t>(3, std::ranges::count_if(games(), has_race)));
  EXPECT_NE(cup().candidates[0].game, "trail");

  for (const Vote vote : {Vote{2, 0}, Vote{0, 3}}) act(bob, vote);
  EXPECT_FALSE(bob.view.starts_in_seconds);

  act(bob, Vote{0, 1});
  EXPECT_TRUE(bob.view.starts_in_seconds && !bob.me().ready);
  act(bob, Vote{0, 0});
  act(bob, Vote{1, 0});
  EXPECT_TRUE(bob.me().ready);
  EXPECT_THAT(cup().candidates[0].voters, ElementsAre(Participant{"Bob", 1}, Participant{"Cy", 2}));
  EXPECT_TRUE(cup().candidates[1].voters.empty());

  const Candidate favourite = cup().candidates[0];
  act(ann, Vote{0, 1});
  ASSERT_TRUE(ann.view.playing && cup().candidates.empty());
  EXPECT_EQ(ann.start->setup.game, favourite.game);
  EXPECT_EQ(ann.start->setup.options,
            server::options_in_a_cup(*find_choice(favourite.game, favourite.mode)->mode));
}

TEST(CupOptions, AreTheUsualButForOneRound) {
  EXPECT_THAT(server::options_in_a_cup(*choose_race("crossing").mode), ElementsAre(1, 3));
}

TEST_F(Cups, CannotBeHeldUpOnceOneSeatHasVoted) {
  act(bob, players_named({"Bob", "Cy"}));
  race(ann);
  act(bob, Vote{1, 0});
  wait(58s);
  act(bob, Vote{1, 1});
  EXPECT_FALSE(ann.view.playing);
  wait(3s);
  EXPECT_TRUE(ann.view.playing);
}

TEST_F(Cups, TakeReadyInPlaceOfAVote) {
  race(ann);
  act(ann, Command{Order::ready});
  EXPECT_TRUE(act(bob, Command{Order::ready}).view.playing);
}

TEST_F(Cups, OfferOnlyWhatALatecomerHasAndSeatThemWithNoPoints) {
  race(ann);
  const Guest& late = enter_with_two_games("Cy");
  std::vector<std::string> offered;
  for (const Candidate& candidate : cup().candidates) offered.push_back(candidate.game);
  EXPECT_THAT(offered, testing::UnorderedElementsAre("crossing", "trail"));

  act(ann, Command{Order::start});
  EXPECT_THAT(late.start->seats, ElementsAre(2U));
  EXPECT_EQ(points_of("Cy"), 0);
  EXPECT_EQ(standing_of(cup(), "Cy").place, 3);
}

TEST_F(Cups, KeepThePointsOfWhoeverDropsLeavesOrIsRenamed) {
  race(ann);
  const int points = points_of("Bob");
  ASSERT_GT(points, 0);

  bob.hang_up();
  wait(1s);
  EXPECT_EQ(standing_of(cup(), "Bob").member, 0U);
  Guest& back = act(come_back(bob), players_named({"Rob"}));
  EXPECT_EQ(standing_of(cup(), "Rob").member, bob.place.member);

  act(back, Leave{});
  EXPECT_EQ(standing_of(cup(), "Rob").member, 0U);
  Guest& anew = enter("Rob");
  EXPECT_EQ(standing_of(cup(), "Rob").member, anew.place.member);

  act(anew, players_named({"Robin"}));
  act(anew, players_named({"Pal", "Robin"}));
  EXPECT_EQ(points_of("Robin"), points);
  EXPECT_EQ(cup().standings.size(), 2U);
}

TEST_F(Cups, GiveNothingForARaceThatWasLeftAndWaitForEnoughSeats) {
  act(ann, Command{Order::start});
  wait(5s);
  act(bob, Leave{});
  finish_race(ann);
  EXPECT_EQ(points_of("Bob"), 0);

  act(ann, Vote{0, 0});
  wait(2min);
  EXPECT_FALSE(ann.view.playing);
  EXPECT_TRUE(act(ann, Command{Order::add_bot}).view.playing);
}

TEST_F(Cups, DoNotCountARaceThatIsCutShort) {
  race(ann);
  const int points = points_of("Bob");
  act(ann, SetPlayers{});
  Guest& cy = enter("Cy");

  act(ann, Command{Order::start});
  wait(5s);
  act(bob, Leave{});
  act(cy, Leave{});
  EXPECT_FALSE(ann.view.playing || cup().candidates.empty());
  EXPECT_EQ(cup().played, 1);
  EXPECT_EQ(cup().standings.size(), 2U);
  EXPECT_EQ(points_of("Bob"), points);
}

TEST_F(Cups, AreAbandonedByANewChoice) {
  race(ann);
  act(ann, ChooseGame{"crossing", "race", 9});
  EXPECT_EQ(cup().number, 2U);
  EXPECT_TRUE(cup().races == 9 && cup().played == 0 && cup().candidates.empty());
}

TEST(CupOfPilots, GivesEachRacesPointsByItsRecordedPlaces) {
  Network network;
  Join join = race_join(0);
  join.bots = 1;
  Client& host = network.add(join, {20ms});
  network.run_for(1s);
  host.session->send(ChooseGame{"crossing", "race", 3});

  int points = 0;
  for (int played = 1; played <= 3; ++played) {
    host.session->send(Command{Order::ready});
    ASSERT_TRUE(
        network.run_until([&] { return host.session->room()->cup.value_or(CupView{}).played == played; }));
    points += network.matches.back().standings.seats[0].place == 1 ? 10 : 8;
  }
  EXPECT_EQ(standing_of(*host.session->room()->cup, "Frog 1").points, points);
  EXPECT_EQ(host.match().corrections(), 0);
}

}  // namespace
}  // namespace hopline::test
