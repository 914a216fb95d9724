// In an upgrade, a room that the last release packed is unpacked by this one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/system/files.hpp"
#include "server/cluster/parcel.hpp"
#include "tests/server/party.hpp"

namespace hopline::test {
namespace {

using OldParcel = PartyTest;

TEST_F(OldParcel, OfReleaseTwoKeepsItsSeatsItsHostAndItsCup) {
  const std::string parcel =
      read_file(std::filesystem::path(HOPLINE_FIXTURES) / "v2/server/cup.parcel", 9999);
  ASSERT_TRUE(server::unpack_room(bytes_of(parcel), network.hub().directory(), network.now()));

  const Secret anns_token{129, 93, 47, 198, 79, 139, 205, 0, 98, 208, 106, 144, 67, 42, 52, 33};
  const Guest& ann = act(greet("Back"), Rejoin{"RACE", anns_token});
  EXPECT_THAT(names_in(ann.view), testing::ElementsAre("Ann", "Bob", "Sue", "Bot Reed"));
  EXPECT_EQ(ann.view.host, ann.place.member);

  ASSERT_TRUE(ann.view.cup);
  EXPECT_EQ(ann.view.cup->played, 2);
  EXPECT_EQ(standing_of(*ann.view.cup, "Sue").points, 16);
  EXPECT_EQ(ann.view.cup->candidates.at(2).voters.at(0).name, "Sue");
}

}  // namespace
}  // namespace hopline::test
