// No frame waits for a lock or a disk, and nothing is said to be saved before it is.
#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <utility>

#include "common/sim/replay.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/read_lock.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(Flow, NoFrameTouchesTheStorage) {
  const int at_start = platform.storage().calls_that_could_wait();

  win_rich_course();
  choose_each({"Main menu", "Settings", "Accessibility", "Reduce motion", "Back", "Music", "Back", "Records",
               "Replays"});
  choose(labels().at(1));
  choose("Save as a file");

  EXPECT_THAT(view.toast.str(), HasSubstr("Saved as"));
  EXPECT_EQ(platform.storage().calls_that_could_wait(), at_start);
}

TEST_F(Flow, ReplayFilesThatAreAskedForJustBeforeTheEndAreAllSaved) {
  win_rich_course();
  choose_each({"Main menu", "Records", "Replays"});
  choose(labels().at(1));

  const std::size_t save = index_of("Save as a file");
  for (int presses = 0; presses < 3; ++presses) app().choose(save);
  app().save_before_exit();
  EXPECT_EQ(platform.storage().replays_saved(), 3);
}

TEST_F(Flow, HostingWaitsForItsKeyWhileFramesGoOn) {
  servers().set_has_key(false);
  choose_each({"Online", "Cancel", "Host a race"});
  frames(10);
  EXPECT_EQ(servers().running_locally(), 0U);

  servers().set_has_key(true);
  EXPECT_TRUE(until_page("lobby"));
}

TEST_F(Flow, AReplayFileThatCannotBeReadIsExplained) {
  app().open_replay([]() -> Replay { throw std::runtime_error("the disk is gone"); });
  ASSERT_TRUE(until_page("error"));
  EXPECT_THAT(lines(), ElementsAre("the disk is gone"));
}

TEST_F(Flow, AGameThatALockHoldsUpIsNotSaidToBeOnTheBoardUntilItIs) {
  const ScratchFolder folder;
  platform.storage().use_a_thread_and(folder.path());
  launch();
  std::optional<ReadLock> reader(std::in_place, folder / "profile.sqlite");

  win_rich_course();
  while (view.toast.empty()) frames(1);
  EXPECT_EQ(view.toast.str(), "Another program is using your profile. Saving waits for it.");

  EXPECT_THAT(lines(), ElementsAre("A new high score: 1 970!", "This game is not saved yet."));

  choose("Quit");
  EXPECT_EQ(page_id(), "quit-unsaved");
  choose("Cancel");
  EXPECT_FALSE(platform.has_quit());

  reader.reset();
  while (view.toast.str() != "Your profile is saved.") frames(1);
  EXPECT_THAT(lines(), Contains("1st on this device!"));

  launch();
  EXPECT_THAT(overall_stats(), ElementsAre("1", "0", "10", "1 970", "0"));
}

TEST_F(Flow, NoHighScoreIsClaimedAgainstAProfileThatHasNotBeenRead) {
  const ScratchFolder folder;
  platform.storage().use_a_thread_and(folder.path());
  launch();
  SQLite::Database other((folder / "profile.sqlite").string(), SQLite::OPEN_READWRITE);
  other.exec("BEGIN EXCLUSIVE");

  launch();
  win_rich_course();
  EXPECT_THAT(lines(), ElementsAre("This game is not saved yet."));
}

TEST_F(Flow, QuittingAsksFirstIfTheProfileCannotBeWritten) {
  const ScratchFolder folder;
  SQLite::Database((folder / "profile.sqlite").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("PRAGMA user_version = 99");
  platform.storage().use_a_thread_and(folder.path());
  launch();

  win_rich_course();
  choose("Quit");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("cannot be written")));
  EXPECT_FALSE(platform.has_quit());
  EXPECT_THAT([&] { app().save_before_exit(); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("your profile cannot be written")));

  choose("Quit");
  EXPECT_TRUE(platform.has_quit());
  EXPECT_NO_THROW(app().save_before_exit());
}

}  // namespace
}  // namespace hopline::test
