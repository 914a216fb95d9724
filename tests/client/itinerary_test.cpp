// Where a session calls, among many servers.
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "client/netcode/itinerary.hpp"
#include "client/netcode/transport.hpp"

namespace hopline::test {
namespace {

struct Itineraries : testing::Test {
  client::Dial way_to(const char* name) {
    return [this, name] {
      dialled = name;
      return nullptr;
    };
  }

  std::string next_call() const {
    itinerary.dial();
    return dialled;
  }

  void meet_dead_end() {
    itinerary.follow(way_to("room"));
    EXPECT_TRUE(itinerary.note_loss(false));
    EXPECT_EQ(next_call(), "home");
    EXPECT_TRUE(itinerary.routing().wants_bridge);
  }

  std::string dialled;
  client::Itinerary itinerary{way_to("home")};
};

TEST_F(Itineraries, AfterABreakTheRoomsServerIsCalledFirstAndThenTheTwoInTurn) {
  itinerary.follow(way_to("room"));
  itinerary.settle(true);

  for (bool was_welcomed = true; const std::string expected : {"room", "home", "room"}) {
    EXPECT_FALSE(itinerary.note_loss(std::exchange(was_welcomed, false)));
    EXPECT_EQ(next_call(), expected);
    EXPECT_EQ(itinerary.routing().is_direct, expected == "room");
  }
}

TEST_F(Itineraries, AServerThatHasDiedCostsNobodyUdpButAFirewallIsRemembered) {
  for (int count = 0; count < 5; ++count) meet_dead_end();
  itinerary.settle(false);

  for (int count = 0; count < 2; ++count) {
    itinerary.go_home();
    EXPECT_FALSE(itinerary.routing().wants_bridge);
    meet_dead_end();
    itinerary.settle(true);
  }

  itinerary.go_home();
  EXPECT_TRUE(itinerary.routing().wants_bridge);
}

TEST_F(Itineraries, RedirectsThatGoRoundEndInABridge) {
  for (int count = 0; count < 6; ++count) {
    EXPECT_FALSE(itinerary.routing().wants_bridge);
    itinerary.follow(way_to("room"));
  }
  EXPECT_TRUE(itinerary.routing().wants_bridge);
}

}  // namespace
}  // namespace hopline::test
