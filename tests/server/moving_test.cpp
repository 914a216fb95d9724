// A room between matches goes to another server as a parcel, and is the same room there.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstddef>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "server/cluster/parcel.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/room.hpp"
#include "tests/server/party.hpp"

namespace hopline::test {
namespace {

struct Moving : PartyTest {
  server::Room& room() { return *network.hub().directory().find(ann.place.room); }
  Bytes parcel() { return server::pack_room(room(), network.now()); }

  bool move() {
    there.network.run_to(network.now() + 1h);
    return server::unpack_room(parcel(), there.network.hub().directory(), there.network.now());
  }

  static Bytes bytes_shown(const RoomView& view) { return encode<GrowingFormat>(view); }

  Guest& ann = enter("Ann");
  Guest& bob = enter("Bob");
  Party there{2};
};

TEST_F(Moving, ACupKeepsItsPointsVotesAndHostAndGoesOnToItsAwards) {
  act(ann, ChooseGame{"trail", "race", 3});
  act(ann, Command{Order::add_bot});
  act(bob, players_named({"Bob", "Sue"}));
  race(ann);
  race(ann);
  act(bob, Vote{1, 2});
  const int points = standing_of(*ann.view.cup, "Ann").points;
  ASSERT_GT(points, 0);

  ASSERT_TRUE(move());
  const Guest& first_back = there.come_back(bob);
  EXPECT_EQ(bytes_shown(first_back.view), bytes_shown(bob.view));

  Guest& host = there.come_back(ann);
  there.race(host);
  ASSERT_TRUE(host.view.cup->is_over());
  EXPECT_GT(standing_of(*host.view.cup, "Ann").points, points);
  EXPECT_EQ(host.start->setup.game, bob.view.cup->candidates[2].game);
}

TEST_F(Moving, NobodyStartsWithoutThoseWhoAreOnTheirWayUnlessTheyNeverCome) {
  const Guest& cat = enter("Cat");
  act(ann, Command{Order::ready});
  act(bob, Command{Order::ready});
  ASSERT_TRUE(move());

  const Guest& back = there.come_back(ann);
  there.come_back(bob);
  there.wait(2s);
  EXPECT_FALSE(back.view.playing);
  EXPECT_TRUE(member_in(back.view, cat.place.member)->connected);

  there.wait(5s);
  EXPECT_TRUE(back.view.playing);
}

TEST_F(Moving, WhoeverWasKickedStaysOut) {
  act(ann, Command{Order::kick, bob.place.member});
  ASSERT_TRUE(move());

  EXPECT_EQ(there.enter("Bob", {.room = ann.place.room}).refusal.reason, reasons::kicked);
}

TEST_F(Moving, AStartDuringTheDrainHappensOnceTheRoomHasMoved) {
  network.hub().directory().context().has_others = true;
  network.hub().drain();
  EXPECT_FALSE(act(ann, Command{Order::start}).view.playing);
  ASSERT_TRUE(move());

  EXPECT_TRUE(there.come_back(ann).view.playing);
  const Guest& late = there.come_back(bob);
  EXPECT_EQ(late.start->seats.size(), 1U);

  // The match is credited to whoever is at the new connection.
  const Secret token{7};
  there.network.hub().find(late.id)->badge->token = token;
  there.finish_race(late);
  EXPECT_EQ(there.network.matches.at(0).people.at(1).token, token);
}

TEST_F(Moving, OnlyWhoeverMissedTheLastMatchsEndIsOwedItsResult) {
  Guest& cat = enter("Cat");
  act(ann, Command{Order::start});
  // Each visit renews the hold on his seat.
  for (bob.hang_up(); ann.view.playing; wait(1s)) come_back(bob).hang_up();
  cat.hang_up();
  EXPECT_TRUE(room().owes_a_result());

  room().release_those_owed_a_result();
  EXPECT_THAT(names_in(act(ann, Command{Order::unready}).view), testing::ElementsAre("Ann", "Cat"));
}

TEST_F(Moving, AParcelThatIsCutShortMakesNoRoom) {
  const Bytes whole = parcel();
  server::Directory& directory = there.network.hub().directory();

  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_FALSE(server::unpack_room(ByteView(whole).first(size), directory, there.network.now())) << size;
}

}  // namespace
}  // namespace hopline::test
