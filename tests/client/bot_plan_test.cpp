// What `hopline-bot` asks of a server, by its flags.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/bot/fleet.hpp"
#include "client/bot/plan.hpp"
#include "common/protocol/messages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

Join bots_join(const client::FleetOptions& options) { return client::plan_bots(options, "POND").join; }

TEST(BotPlan, ARoomSizeAloneChoosesAModeThatSeatsSoMany) {
  EXPECT_EQ(bots_join({.room_size = 1}).mode, "arcade");
  EXPECT_EQ(bots_join({.room_size = 8}).mode, "race");

  const Join crowd = bots_join({.room_size = 100});
  EXPECT_EQ(crowd.mode, "royale");
  EXPECT_EQ(crowd.start_at, 100);
}

TEST(BotPlan, ARoomSizeThatDoesNotFitIsExplained) {
  EXPECT_THAT(error_of([] { bots_join({.room_size = 101}); }), testing::HasSubstr("to 100 in royale"));
  EXPECT_THAT(error_of([] { bots_join({.mode = "race", .room_size = 9}); }),
              testing::HasSubstr("from 2 to 8"));
}

}  // namespace
}  // namespace hopline::test
