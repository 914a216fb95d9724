// The lobby's "Open to the internet", with a router whose answers the test gives.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "client/platform/servers.hpp"
#include "client/ui/keys.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "tests/client/flow_rig.hpp"

namespace hopline::test {
namespace {

using State = client::Opening::State;

struct InternetFlow : Flow {
  void host() {
    routes().host(choose_race("trail", "race"), default_port, "POND", 0);
    ASSERT_TRUE(until_page("lobby"));
  }

  void router_says(State state, const std::string& public_address = "") {
    servers().set_routers_answer({state, public_address});
    frames(1);
  }

  std::string invited_to() {
    choose("Copy invite");
    return parse_address(platform.clipboard().paste()).server();
  }
};

TEST_F(InternetFlow, ThePublicAddressIsInTheInviteOnlyWhileItIsOpen) {
  host();
  choose("Invite friends");
  router_says(State::open, "198.51.100.7:7461");
  EXPECT_FALSE(servers().is_asking_router());
  EXPECT_EQ(invited_to(), "desk.lan:7460");

  choose_each({"Open to the internet", "Back"});
  EXPECT_EQ(invited_to(), "198.51.100.7:7461");

  choose_each({"Open to the internet", "Close it again"});
  EXPECT_FALSE(servers().is_asking_router());
  EXPECT_EQ(invited_to(), "desk.lan:7460");
}

TEST_F(InternetFlow, TheFlagAsksForItsOwnRaceAndNoLaterOne) {
  launch({.opens_to_internet = true});
  host();
  EXPECT_TRUE(servers().is_asking_router());

  choose("Leave");
  host();
  EXPECT_FALSE(servers().is_asking_router());
}

TEST_F(InternetFlow, GoingBackFromAFailureStopsAsking) {
  host();
  choose_each({"Invite friends", "Open to the internet"});
  router_says(State::refused);
  EXPECT_THAT(labels(), testing::ElementsAre("Private room on a server", "Try again", "Back"));

  press(client::Key::back);
  EXPECT_EQ(page_id(), "invite");
  EXPECT_FALSE(servers().is_asking_router());
}

TEST_F(InternetFlow, EachFailureIsExplainedAndLeadsToAPrivateRoomOnAServer) {
  servers().add("pond.example");
  host();
  choose_each({"Invite friends", "Open to the internet"});
  EXPECT_THAT(lines().front(), testing::HasSubstr("Asking"));

  router_says(State::no_router);
  EXPECT_THAT(lines().front(), testing::HasSubstr("No router"));
  router_says(State::refused);
  EXPECT_THAT(lines().front(), testing::HasSubstr("would not"));
  router_says(State::second_nat);
  EXPECT_THAT(lines().front(), testing::HasSubstr("second router"));

  choose("Private room on a server");
  answer("pond.example");
  ASSERT_TRUE(until_page("lobby"));
  EXPECT_THAT(lines().front(),
              testing::AllOf(testing::HasSubstr("Trail"), testing::HasSubstr("Private room")));
  EXPECT_EQ(servers().running_locally(), 0U);
}

}  // namespace
}  // namespace hopline::test
