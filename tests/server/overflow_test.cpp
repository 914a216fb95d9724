#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <vector>

#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/overflow.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::test {
namespace {

struct Overflowing : testing::Test {
  static std::vector<server::PeerId> peers_of(const std::vector<server::Ticket>& tickets) {
    std::vector<server::PeerId> peers;
    peers.reserve(tickets.size());
    for (const server::Ticket& ticket : tickets) peers.push_back(ticket.peer);
    return peers;
  }

  // Returns those who may stay.
  std::vector<server::PeerId> arrive(server::PeerId peer, const server::Wish& wish,
                                     server::ServerId next = 2) {
    return peers_of(overflow.add({peer}, wish, {.id = next}, now));
  }

  server::Overflow overflow;
  server::Wish race{.kind = "crossing/race", .seats = 1, .whole_lobby = 3};
  Time now;
};

TEST_F(Overflowing, ThoseWhoFillALobbyStayTogetherAndNoOtherWishCountsForIt) {
  server::Wish seeded = race;
  seeded.seed = "7";
  server::Wish sofa = race;
  sofa.seats = 2;

  EXPECT_THAT(arrive(1, race), testing::IsEmpty());
  EXPECT_THAT(arrive(2, seeded), testing::IsEmpty());
  EXPECT_THAT(arrive(3, seeded), testing::IsEmpty());
  EXPECT_THAT(arrive(4, sofa), testing::ElementsAre(1, 4));
  EXPECT_THAT(arrive(5, race), testing::IsEmpty());
}

TEST_F(Overflowing, WhoeverHasLeftFillsNoSeat) {
  server::Wish sofa = race;
  sofa.seats = 2;
  arrive(1, sofa);
  overflow.remove(1);

  EXPECT_THAT(arrive(2, race), testing::IsEmpty());
  EXPECT_THAT(arrive(3, sofa), testing::ElementsAre(2, 3));
}

TEST_F(Overflowing, TooFewGoOnOnceToTheLatestServerWhenTheFirstHasWaitedLongEnough) {
  arrive(1, race, 2);
  now += server::overflow_patience - 1ms;
  arrive(2, race, 3);
  EXPECT_TRUE(overflow.take_overdue(now).empty());

  now += 1ms;
  const std::vector<server::Overflow::Party> overdue = overflow.take_overdue(now);
  ASSERT_EQ(overdue.size(), 1U);
  EXPECT_THAT(peers_of(overdue[0].tickets()), testing::ElementsAre(1, 2));
  EXPECT_EQ(overdue[0].next.id, 3);
  EXPECT_TRUE(overflow.take_overdue(now).empty());
}

}  // namespace
}  // namespace hopline::test
