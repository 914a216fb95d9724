// What the lobby gives to those who invite, and to those who come by a link.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "client/screens/friendly_name.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/text/unicode.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/seeded_entropy.hpp"

namespace hopline::test {
namespace {

TEST(FriendlyName, IsOneOfManyAndNeedsNoCleaning) {
  SeededEntropy entropy(1);
  std::set<std::string> names;
  for (int count = 0; count < 5000; ++count) names.insert(client::friendly_name(entropy));

  EXPECT_GT(names.size(), 500U);
  for (const std::string& name : names) EXPECT_EQ(clean_name(name), name);
}

TEST_F(Flow, AServerWithoutTheBrowserGameGivesOnlyTheAppsLink) {
  routes().host(usual_race(), default_port, "RACE", 0);
  ASSERT_TRUE(until_page("lobby"));
  EXPECT_FALSE(view.page->qr_code);

  choose_each({"Invite friends", "Copy invite"});
  EXPECT_THAT(platform.clipboard().paste(), testing::StartsWith("hopline://"));
}

}  // namespace
}  // namespace hopline::test
