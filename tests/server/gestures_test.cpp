// Emotes and hops on the pond: who gets them, and how many.
#include <gtest/gtest.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "common/protocol/dialect.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"
#include "tests/server/party.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

struct Gestures : PartyTest {
  static constexpr Gesture wave{.emote = Emote::wave};
  static constexpr Gesture hop{.spot = PondSpot{8, 5}};

  static void repeat(Guest& guest, Gesture gesture, std::uint8_t own_seat = 0) {
    gesture.own_seat = own_seat;
    for (int count = 0; count < 20; ++count) guest.say(gesture);
  }

  Guest& ann = enter("Ann");
  Guest& bob = enter("Bob");
};

TEST_F(Gestures, ReachEveryoneElseWhoSpeaksProtocol2) {
  const Guest& watcher = enter("Cy", watch_join("RACE"));
  RawClient old(network);
  old.dialect = Dialect(1);
  old.greet().send(race_join(0));
  old.forget();

  ann.say(Gesture{0, Emote::love, PondSpot{1, 2}});
  ASSERT_EQ(bob.gestures.size(), 1U);
  EXPECT_EQ(bob.gestures[0].member, ann.place.member);
  EXPECT_EQ(bob.gestures[0].gesture.emote, Emote::love);
  EXPECT_EQ(bob.gestures[0].gesture.spot, (PondSpot{1, 2}));
  EXPECT_EQ(watcher.gestures.size(), 1U);
  EXPECT_TRUE(ann.gestures.empty());

  old.dialect = Dialect(2);
  EXPECT_FALSE(old.last<GestureSeen>());
}

TEST_F(Gestures, ThatMakeNoSenseAreDropped) {
  for (const Gesture& gesture : std::vector<Gesture>{{},
                                                     {1, Emote::wave},
                                                     {255, Emote::wave},
                                                     {0, static_cast<Emote>(6)},
                                                     {.spot = PondSpot{9, 0}},
                                                     {.spot = PondSpot{0, 6}}})
    ann.say(gesture);

  EXPECT_TRUE(bob.gestures.empty());
  EXPECT_EQ(ann.refusal.reason, "");
}

TEST_F(Gestures, OfSpectatorsAndTheTelevisionAreAnonymousEmotes) {
  Guest& watcher = enter("Cy", watch_join("RACE"));
  act(ann, SetPlayers{});
  for (Guest* onlooker : {&watcher, &ann}) {
    onlooker->say(hop);
    onlooker->say(Gesture{0, Emote::wow, PondSpot{}});
  }

  ASSERT_EQ(bob.gestures.size(), 2U);
  for (const GestureSeen& seen : bob.gestures) EXPECT_TRUE(seen.member == 0 && !seen.gesture.spot);
}

TEST_F(Gestures, InAMatchAreOnlyEmotes) {
  act(ann, Command{Order::start});
  ann.say(hop);
  ann.say(wave);
  ASSERT_EQ(bob.gestures.size(), 1U);
  EXPECT_TRUE(bob.gestures[0].gesture.emote);
}

TEST_F(Gestures, AreLimitedForEachSeatWithSlackForJitter) {
  act(ann, players_named({"Ann", "Pal"}));
  repeat(ann, wave, 0);
  repeat(ann, wave, 1);
  EXPECT_EQ(bob.gestures.size(), 6U);

  wait(emote_interval - 150ms);
  repeat(ann, wave);
  EXPECT_EQ(bob.gestures.size(), 7U);

  repeat(ann, hop);
  EXPECT_EQ(bob.gestures.size(), 17U);
}

TEST_F(Gestures, StayLimitedAfterLeavingOrReconnecting) {
  repeat(bob, wave);
  Guest& back = come_back(bob);
  repeat(back, wave);
  EXPECT_EQ(ann.gestures.size(), 3U);

  Guest& cy = enter("Cy");
  repeat(cy, wave);
  repeat(act(cy, race_join(0)), wave);
  repeat(act(cy, watch_join("RACE")), wave);
  EXPECT_EQ(ann.gestures.size(), 6U);
}

TEST_F(Gestures, OfAllSpectatorsTogetherAreLimitedAndCostPlayersNothing) {
  std::vector<Guest*> watchers(50);
  for (Guest*& watcher : watchers) watcher = &enter("Fan", watch_join("RACE"));
  for (Guest* watcher : watchers) repeat(*watcher, wave);
  EXPECT_EQ(ann.gestures.size(), 6U);

  bob.say(wave);
  EXPECT_EQ(ann.gestures.size(), 7U);
}

TEST_F(Gestures, OnABusyPondReachAllThePlayersButNotACrowdOfSpectators) {
  act(bob, players_named(std::vector<std::string>(7, "Pal")));
  std::vector<Guest*> watchers(100);
  for (Guest*& watcher : watchers) watcher = &enter("Fan", watch_join("RACE"));

  for (std::uint8_t seat = 0; seat < 7; ++seat) repeat(bob, hop, seat);
  EXPECT_EQ(ann.gestures.size(), 70U);
  EXPECT_EQ(watchers[0]->gestures.size(), 20U);
}

TEST_F(Gestures, OfACrowdAreLimitedTogetherAndHaveNoPond) {
  std::vector<Guest*> crowd(100);
  for (Guest*& guest : crowd) {
    guest = &greet("Frog");
    guest->say(royale_join(0));
  }

  for (Guest* guest : crowd) guest->say(hop);
  EXPECT_TRUE(crowd.back()->gestures.empty());
  for (Guest* guest : crowd) guest->say(wave);
  EXPECT_EQ(crowd.back()->gestures.size(), 30U);
}

TEST_F(Gestures, CountAsActivity) {
  network.hub().set_settings({.limits = {.silence = 24h, .idle = 2min}});
  for (int minute = 0; minute < 3; ++minute) {
    ann.say(hop);
    wait(1min);
  }
  EXPECT_FALSE(ann.is_closed);
  EXPECT_TRUE(bob.is_closed);
}

}  // namespace
}  // namespace hopline::test
