// Several people at one machine, and a machine with none: the room's television.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "tests/server/party.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::ElementsAre;

struct Sofa : PartyTest {
  Guest& start_with(std::size_t seats) {
    Guest& sofa = enter("Ann");
    act(sofa, players_named(std::vector<std::string>(seats, "Pal")));
    return act(sofa, Command{Order::start});
  }

  // For ten seconds.
  void send_inputs(Guest& guest, int times_a_second) {
    for (int round = 0; round < 10 * times_a_second; ++round) {
      for (std::size_t seat = 0; seat < guest.start->seats.size(); ++seat)
        guest.say(Inputs{.match = 1, .own_seat = static_cast<std::uint8_t>(seat)});
      network.run_for(Duration(1s) / times_a_second);
    }
  }
};

TEST_F(Sofa, PausesAndIsHeldForAsLongAsOnePersonIs) {
  Guest& sofa = start_with(3);
  wait(5s);
  ASSERT_TRUE(sofa.snapshot()->alone);

  const Tick tick = sofa.snapshot()->tick + 10;
  sofa.say(Pause{1, true, tick});
  wait(2s);
  EXPECT_TRUE(sofa.snapshot()->waiting);
  EXPECT_EQ(sofa.snapshot()->tick, tick);

  sofa.hang_up();
  wait(5min);
  Guest& back = come_back(sofa);
  EXPECT_THAT(back.start->seats, ElementsAre(0U, 1U, 2U));
  back.say(Pause{1, false, tick});
  wait(5s);
  EXPECT_GT(back.snapshot()->tick, tick);
}

TEST_F(Sofa, StallsUntilEverySeatIsBack) {
  Guest& sofa = start_with(2);
  network.run_for(10s);
  const Snapshot stalled = sofa.snapshot().value();
  ASSERT_TRUE(stalled.waiting);

  sofa.say(Inputs{1, 0, stalled.tick, {{{}, 30}}, 0});
  network.run_for(100ms);
  EXPECT_TRUE(sofa.snapshot()->waiting);

  sofa.say(Inputs{1, 0, stalled.tick, {{{}, 30}}, 1});
  network.run_for(100ms);
  EXPECT_FALSE(sofa.snapshot()->waiting);
  EXPECT_EQ(sofa.snapshot()->restarts, 1U);
  EXPECT_EQ(sofa.snapshot()->seats[1].absences, 0U);
}

TEST_F(Sofa, IsAloneOnlyOnceTheOtherMachineHasLeft) {
  Guest& sofa = act(enter("Ann"), players_named({"Ann", "Bob"}));
  Guest& other = act(enter("Cy"), players_named({"Cy", "Di", "Ed"}));
  act(sofa, Command{Order::start});
  act(sofa, Pause{1, true, 0});
  EXPECT_FALSE(sofa.snapshot()->alone || sofa.snapshot()->waiting);

  act(other, Leave{});
  EXPECT_TRUE(sofa.snapshot()->alone);
}

TEST_F(Sofa, HasOneAllowanceOfMessagesForEachSeat) {
  Guest& sofa = start_with(8);
  send_inputs(sofa, 150);
  EXPECT_FALSE(sofa.is_closed);
  send_inputs(sofa, 300);
  EXPECT_EQ(sofa.refusal.reason, reasons::too_fast);
}

TEST_F(Sofa, OneSeatHasOneAllowance) {
  Guest& single = enter("Ann", solo_join("arcade"));
  send_inputs(single, 300);
  EXPECT_EQ(single.refusal.reason, reasons::too_fast);
}

TEST_F(Sofa, HasEightSeatsAtMostEvenInARoyale) {
  Join join = royale_join(0);
  join.companions.resize(most_seats_a_connection);
  EXPECT_EQ(enter("Ann", join).refusal.reason, reasons::bad_request);

  const Guest& sofa = act(enter("Bob", royale_join(0)), SetPlayers{std::vector<Participant>(50)});
  EXPECT_EQ(seats_taken(sofa.view), most_seats_a_connection);
}

TEST_F(Sofa, SeatsAsManyAsThereIsRoomForAndTellsThemApart) {
  act(enter("Ann"), players_named({"Ann", "B", "C", "D", "E"}));
  const Guest& sofa = act(enter("Fay"), SetPlayers{{{"ann\x1b", 7}, {"Fay", 0}, {"Fay", 0}, {"Late", 0}}});

  EXPECT_EQ(sofa.me().player, (Participant{"ann 2", 7}));
  EXPECT_THAT(sofa.me().companions, ElementsAre(Participant{"Fay", 5}, Participant{"Fay 2", 6}));
}

TEST_F(Sofa, OneWhoHasChosenNoFrogIsNotGivenACompanions) {
  enter("Pat");
  const Guest& sofa = act(enter("Ann"), SetPlayers{{{"Ann", 0}, {"Bob", 1}, {"Cy", 0}}});

  EXPECT_EQ(sofa.me().player, (Participant{"Ann", 2}));
  EXPECT_THAT(sofa.me().companions, ElementsAre(Participant{"Bob", 1}, Participant{"Cy", 3}));
}

TEST_F(Sofa, ChangesItsPlayersFromTheNextMatchOn) {
  Guest& sofa = start_with(3);
  act(sofa, players_named({"Ann", "Bob"}));
  wait(6s);
  EXPECT_THAT(names_in(sofa.view), ElementsAre("Ann", "Bob"));
  EXPECT_EQ(sofa.snapshot()->seats.size(), 3U);
  EXPECT_FALSE(sofa.snapshot()->waiting);

  act(sofa, Command{Order::start});
  EXPECT_THAT(sofa.start->seats, ElementsAre(0U, 1U));
}

struct Television : PartyTest {
  Guest& television = act(enter("Telly"), SetPlayers{});
};

TEST_F(Television, TakesNoSeatAndIsNotWaitedFor) {
  std::vector<Guest*> phones(8);
  for (Guest*& phone : phones) phone = &enter("Frog");
  EXPECT_EQ(enter("Ninth").refusal.reason, reasons::room_full);
  EXPECT_TRUE(television.me().is_television);
  EXPECT_EQ(television.view.members.size(), 9U);

  act(television, players_named({"Telly"}));
  EXPECT_TRUE(television.me().is_television);

  for (Guest* phone : phones) act(*phone, Command{Order::ready});
  wait(5s);
  EXPECT_EQ(television.start->players.size(), 8U);
  EXPECT_TRUE(television.start->seats.empty());
  EXPECT_GT(television.snapshot()->tick, 0);
}

TEST_F(Television, IsForTheHostAloneAndCanSitDownAgain) {
  const Guest& phone = act(enter("Ann"), SetPlayers{});
  EXPECT_FALSE(phone.me().is_television);

  act(television, players_named({"Bob", "Cy"}));
  EXPECT_THAT(names_in(phone.view), ElementsAre("Bob", "Cy", "Ann"));
}

TEST_F(Television, StaysHostAndStaysInWhileTheRoomIsInUse) {
  network.hub().set_settings({.limits = {.silence = 24h, .idle = 2min}});
  Guest& phone = enter("Ann");
  for (int minute = 0; minute < 5; ++minute) {
    act(phone, Command{Order::ready});
    wait(1min);
  }
  EXPECT_EQ(phone.view.host, television.place.member);

  act(phone, Leave{});
  wait(110s);
  EXPECT_FALSE(television.is_closed);
  wait(20s);
  EXPECT_EQ(television.refusal.reason, reasons::idle);
}

TEST_F(Television, IsHostAgainWhenItComesBackEvenAfterAStart) {
  Guest& phone = act(enter("Ann"), players_named({"Ann", "Bob"}));
  television.hang_up();
  wait(1s);
  ASSERT_TRUE(act(phone, Command{Order::start}).view.playing);

  const Guest& back = come_back(television);
  EXPECT_TRUE(back.me().is_television);
  EXPECT_EQ(back.view.host, back.place.member);
  EXPECT_EQ(back.start->id, phone.start->id);
}

TEST_F(Television, ThatIsOnlyHeldGivesWayToANewOne) {
  television.hang_up();
  const Guest& second = act(enter("Second"), SetPlayers{});
  ASSERT_EQ(second.view.members.size(), 1U);
  EXPECT_TRUE(second.me().is_television);
}

TEST_F(Television, IsNoLatecomerAndCannotCutAMatchShort) {
  Guest& phone = act(enter("Ann"), players_named({"Ann", "Bob"}));
  act(television, Command{Order::start});
  act(phone, Pause{1, true, 0});
  wait(2min);
  act(television, Command{Order::start});

  EXPECT_TRUE(phone.view.playing);
  EXPECT_EQ(phone.start->match, 1U);
}

TEST_F(Television, StartsNoMatchAmongBotsAlone) {
  for (const Order order : {Order::add_bot, Order::add_bot, Order::ready, Order::start})
    act(television, Command{order});
  EXPECT_FALSE(television.start);
}

TEST_F(Television, IsNotShownToProtocol1) {
  const Guest& old = act(greet_as_release_1("Old"), race_join(0));
  act(enter("Ann"), players_named({"Ann"}));
  EXPECT_THAT(names_in(old.view), ElementsAre("Old", "Ann"));
}

}  // namespace
}  // namespace hopline::test
