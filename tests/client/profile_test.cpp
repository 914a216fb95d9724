// The profile and the settings: nothing is lost.
#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sqlite3.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/native/data_folder.hpp"
#include "client/profile/achievements.hpp"
#include "client/profile/missions.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/wares.hpp"
#include "client/profile/working_copy.hpp"
#include "common/games/list.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/system/files.hpp"
#include "common/text/text.hpp"
#include "tests/support/read_lock.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/test_platform.hpp"

namespace hopline::test {
namespace {

using client::Notices;
using client::PreferenceFile;
using client::Preferences;
using client::Profile;
using testing::ElementsAre;
using testing::HasSubstr;

hopline::Setup setup_of(const char* mode, std::uint64_t seed = 1) {
  return {"crossing", mode, 1, seed, 1, {}};
}

client::Ware frog(std::uint8_t index) { return {client::Shelf::frogs, index}; }

int coins_besides_rewards(const Profile& profile) {
  int coins = profile.belongings().coins;
  for (const client::Achievement& each : client::achievements())
    coins -= profile.belongings().career.achieved.contains(each.id()) ? each.reward : 0;
  for (const client::Mission& mission : client::missions_of(0))
    coins -= profile.progress(0, mission) == mission.goal ? mission.reward : 0;
  return coins;
}

struct Saved : testing::Test {
  Profile open() { return {storage, calendar, notices}; }

  static client::OwnRun play(Profile& profile, int score, const hopline::Setup& setup = setup_of("arcade")) {
    const client::OwnRun run = profile.record(setup, {.score = score, .coins = 5, .deaths = 3}, {});
    profile.keep_replay(run, Replay(*start_simulation(setup), {{"Ann", 0}}));
    save(profile);
    return run;
  }

  // As frames do, for as long as another copy has the lock.
  static void save(Profile& profile) {
    profile.flush();
    while (profile.saving() == client::Saving::held_up) profile.flush();
  }

  static std::vector<int> scores(Profile& profile, const char* mode = "arcade", std::uint64_t day = 0) {
    std::vector<int> all;
    for (const client::LocalScore& entry : profile.board("crossing", mode, day)) all.push_back(entry.score);
    return all;
  }

  std::vector<std::string> told() const {
    std::vector<std::string> all;
    for (const Text& notice : notices.all()) all.push_back(notice.str());
    return all;
  }

  // Another copy of the game, which writes a byte after each game that it has saved.
  pid_t start_copy(int games, int pipe = -1) {
    const pid_t child = fork();
    if (child != 0) return child;
    Profile profile = open();
    for (int game = 1; game <= games; ++game) {
      play(profile, game);
      if (pipe >= 0 && write(pipe, "x", 1) != 1) break;
    }
    std::_Exit(static_cast<int>(notices.all().size()));
  }

  bool dies_opening_at_write(int count) {
    const pid_t child = fork();
    if (child != 0) {
      int status = 0;
      waitpid(child, &status, 0);
      return WIFSIGNALED(status);
    }

    static int writes_left = count;
    const auto write_or_die = +[](int file, const void* bytes, std::size_t size, off_t offset) {
      if (writes_left-- == 0) kill(getpid(), SIGKILL);
      return pwrite(file, bytes, size, offset);
    };

    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    for (const char* call : {"pwrite", "pwrite64"})
      system->xSetSystemCall(system, call, reinterpret_cast<sqlite3_syscall_ptr>(write_or_die));
    open();
    std::_Exit(0);
  }

  ScratchFolder folder;
  client::DataFolder storage{folder.path()};
  FixedCalendar calendar;
  Notices notices;
};

TEST_F(Saved, TotalsBoardsAndFrogsAreThereAfterARestart) {
  {
    Profile profile = open();
    const client::OwnRun best = play(profile, 70);
    for (const int score : {30, 0, 10, 50, 20, 60}) play(profile, score);
    profile.rename(best, "ZED");
    EXPECT_FALSE(profile.buy(frog(3)));
    EXPECT_TRUE(profile.buy(frog(2)) && profile.buy(frog(2)));
    profile.wear(frog(2));
    profile.wear(frog(3));
  }
  Profile profile = open();
  EXPECT_EQ(profile.belongings().totals.at("crossing"), (client::Totals{7, 21, 35, 70}));
  EXPECT_EQ(profile.belongings().coins, 5);
  EXPECT_EQ(profile.belongings().look.character, 2);
  EXPECT_THAT(scores(profile), ElementsAre(70, 60, 50, 30, 20));
  EXPECT_EQ(profile.board("crossing", "arcade", 0)[0].tag, "ZED");
  EXPECT_TRUE(notices.all().empty());
}

TEST_F(Saved, NoClaimOfAServerOverflowsTheTotals) {
  Profile profile = open();
  for (int game = 0; game < 3; ++game) profile.record(setup_of("arcade"), {.coins = 999'999'999}, {});
  EXPECT_EQ(profile.belongings().coins, 99'999'999);
  EXPECT_EQ(profile.belongings().totals.at("crossing").coins, 99'999'999);
}

TEST_F(Saved, EachResetClearsOnlyItsOwnScreen) {
  Profile profile = open();
  play(profile, 10);
  profile.reset_totals();
  EXPECT_TRUE(profile.belongings().totals.empty());
  EXPECT_THAT(scores(profile), ElementsAre(10));
  profile.reset_boards();
  EXPECT_TRUE(scores(profile).empty());
  EXPECT_EQ(profile.belongings().coins, 5);
  EXPECT_EQ(profile.kept_runs().size(), 1U);
}

TEST_F(Saved, RecentAndBestReplaysAreKeptAndTheRestMakeWay) {
  Profile profile = open();
  play(profile, 999, setup_of("arcade", 42));
  play(profile, 800, setup_of("daily", 20261224));
  play(profile, 300, setup_of("daily", 20261225));
  for (int game = 0; game < 40; ++game) play(profile, 1);
  EXPECT_EQ(profile.kept_runs().size(), 20U + 5 + 2);
  EXPECT_EQ(profile.best_replay("crossing", "arcade", std::nullopt)->setup.seed, 42U);
  EXPECT_EQ(profile.best_replay("crossing", "daily", 20261225)->setup.seed, 20261225U);
  EXPECT_THAT(scores(profile, "daily", 20261225), ElementsAre(300));
  EXPECT_EQ(profile.best_score("crossing", "daily"), 800);
}

TEST_F(Saved, TwoCopiesAtOnceLoseNothing) {
  for (const pid_t child : {start_copy(15), start_copy(15)}) {
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(coins_besides_rewards(open()), 150);
  PreferenceFile first(storage, notices);
  PreferenceFile second(storage, notices);
  first.edit([](Preferences& all) { all.name = "Ünï \"x\""; });
  second.edit([](Preferences& all) { all.keys[0] = "I"; });
  first.flush();
  second.flush();
  const PreferenceFile both(storage, notices);
  EXPECT_EQ(both->name, first->name);
  EXPECT_EQ(both->keys, second->keys);
}

TEST_F(Saved, WhatALockHoldsUpShowsAtOnceAndIsSavedWhenItGoes) {
  Profile profile = open();
  std::optional<ReadLock> reader(std::in_place, folder / "profile.sqlite");

  const client::OwnRun run = profile.record(setup_of("arcade"), {.score = 70, .coins = 15}, {});
  EXPECT_TRUE(profile.buy(frog(1)));
  EXPECT_THAT(scores(profile), ElementsAre(70));

  profile.flush();
  EXPECT_EQ(profile.saving(), client::Saving::held_up);
  EXPECT_FALSE(profile.is_saved(run));
  EXPECT_EQ(profile.belongings().coins, 5);

  reader.reset();
  while (profile.saving() != client::Saving::done) profile.update();
  EXPECT_TRUE(profile.is_saved(run));
  EXPECT_EQ(open().belongings().totals.at("crossing"), (client::Totals{1, 0, 15, 70}));
  EXPECT_EQ(open().belongings().bought, std::set{frog(1)});
  EXPECT_TRUE(notices.all().empty());
}

TEST_F(Saved, ARunKeepsItsTagWhenAnotherCopyTakesItsId) {
  Profile first = open();
  Profile second = open();
  play(second, 50);

  const client::OwnRun run = first.record(setup_of("arcade"), {.score = 20}, {});
  first.rename(run, "ONE");
  save(first);

  const std::vector<client::LocalScore> board = first.board("crossing", "arcade", 0);
  ASSERT_EQ(board.size(), 2U);
  EXPECT_EQ(board[0].tag, "YOU");
  EXPECT_EQ(board[1].tag, "ONE");
  EXPECT_EQ(board[1].run, first.id_of(run));
}

TEST_F(Saved, AProfileThatIsLockedAtTheStartIsTakenUpLater) {
  {
    Profile earlier = open();
    play(earlier, 70);
  }
  SQLite::Database other((folder / "profile.sqlite").string(), SQLite::OPEN_READWRITE);
  other.exec("BEGIN EXCLUSIVE");

  Profile profile = open();
  profile.record(setup_of("arcade"), {.score = 20, .coins = 1}, {});
  EXPECT_TRUE(profile.is_stand_in());
  other.exec("COMMIT");

  save(profile);
  EXPECT_FALSE(profile.is_stand_in());
  EXPECT_THAT(scores(profile), ElementsAre(70, 20));
  EXPECT_EQ(profile.belongings().coins, 6);
  EXPECT_TRUE(notices.all().empty());
}

TEST_F(Saved, WhatCouldNotBeSavedGoesWithTheNextChange) {
  client::DataFolder blocked(folder / "in the way" / "data");
  write_file(folder / "in the way", "a file");
  Profile profile(blocked, calendar, notices);
  PreferenceFile preferences(blocked, notices);

  play(profile, 10);
  preferences.edit([](Preferences& all) { all.name = "Ann"; });
  preferences.flush();
  EXPECT_EQ(profile.saving(), client::Saving::failed);
  EXPECT_THAT(told(), testing::Each(HasSubstr("cannot save")));

  std::filesystem::remove(folder / "in the way");
  play(profile, 20);
  preferences.edit([](Preferences& all) { all.ghost = true; });
  preferences.flush();
  EXPECT_EQ(Profile(blocked, calendar, notices).belongings().coins, 10);
  EXPECT_EQ(*PreferenceFile(blocked, notices), (Preferences{.name = "Ann", .ghost = true}));
}

TEST_F(Saved, AProfileThatLacksATableIsSetAside) {
  open();
  SQLite::Database((folder / "profile.sqlite").string(), SQLite::OPEN_READWRITE).exec("DROP TABLE wares");

  EXPECT_TRUE(open().belongings().bought.empty());
  EXPECT_THAT(told(), ElementsAre(HasSubstr("profile.sqlite.damaged-1")));
}

TEST_F(Saved, AKillInTheMiddleOfASaveLeavesWholeGames) {
  for (int kills = 1; kills <= 12; ++kills) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t child = start_copy(100'000, ends[1]);
    char saved = 0;
    ASSERT_EQ(read(ends[0], &saved, 1), 1);
    // The journal is there only while a save is under way.
    while (!is_there(folder / "profile.sqlite-journal")) {
    }
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    for (const int end : ends) close(end);
    const client::Belongings belongings = open().belongings();
    EXPECT_GE(belongings.totals.at("crossing").games, kills);
    EXPECT_EQ(coins_besides_rewards(open()), 5 * belongings.totals.at("crossing").games);
  }
  EXPECT_TRUE(notices.all().empty());
}

TEST_F(Saved, DamagedFilesAreSetAsideNeverOverwrittenAndThePlayerIsTold) {
  for (const std::string damage : {"1", "2"}) {
    for (const char* name : {"profile.sqlite", "settings.toml"})
      write_file(folder / name, "not = = what it was, number " + damage);
    Profile profile = open();
    play(profile, 10);
    PreferenceFile(storage, notices).edit([](Preferences& all) { all.music_volume = 0; });
    EXPECT_EQ(open().belongings().coins, 5);
  }
  for (const char* name : {"profile.sqlite.damaged-1", "settings.toml.damaged-1"})
    EXPECT_THAT(read_file(folder / name, 99), HasSubstr("number 1"));
  ASSERT_EQ(notices.all().size(), 4U);
  EXPECT_THAT(told()[2], HasSubstr("profile.sqlite.damaged-2"));
}

TEST_F(Saved, ANewerProfileIsLeftUntouched) {
  SQLite::Database((folder / "profile.sqlite").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("PRAGMA user_version = 99");
  const std::string before = read_file(folder / "profile.sqlite", 100'000);
  Profile profile = open();
  play(profile, 10);
  EXPECT_EQ(profile.belongings().coins, 5);
  EXPECT_EQ(read_file(folder / "profile.sqlite", 100'000), before);
  EXPECT_THAT(told(), ElementsAre(HasSubstr("newer Hopline")));
}

TEST_F(Saved, ABadSettingIsNamedAndTheRestAreKept) {
  write_file(folder / "settings.toml",
             "\xEF\xBB\xBFname = 'Ann'\r\n\r\nmusic_volume = 400\r\nfrom_the_future = 1\r\n");
  PreferenceFile file(storage, notices);
  EXPECT_EQ(*file, Preferences{.name = "Ann"});
  EXPECT_THAT(told(), ElementsAre(HasSubstr("line 3: music_volume must be a whole number from 0 to 100")));
  file.edit([](Preferences& all) { all.reduce_motion = true; });
  file.flush();
  EXPECT_THAT(read_file(folder / "settings.toml", 9999), HasSubstr("from_the_future = 1"));
}

TEST_F(Saved, SettingsReadWithAnyLineEnds) {
  write_file(folder / "settings.toml", "# mine\rname = 'Ann'\rghost = true");
  EXPECT_EQ(*PreferenceFile(storage, notices), (Preferences{.name = "Ann", .ghost = true}));
  EXPECT_TRUE(notices.all().empty());
}

// The child dies at each of SQLite's writes in turn, until it gets through.
TEST_F(Saved, AKillInMidMigrationLosesNothing) {
  int kills = 0;
  for (bool is_through = false; !is_through; ++kills) {
    std::filesystem::copy_file(std::filesystem::path(HOPLINE_FIXTURES) / "v1/profile.sqlite",
                               folder / "profile.sqlite", std::filesystem::copy_options::overwrite_existing);
    is_through = !dies_opening_at_write(kills);

    const Profile profile = open();
    ASSERT_EQ(profile.belongings().totals.at("crossing"), (client::Totals{2, 1, 10, 1970}));
    ASSERT_TRUE(profile.belongings().owns(frog(1)) && profile.best_replay("crossing", "classic", 2502));
    ASSERT_EQ(profile.belongings().career.tallies.at("best crossing"), 1970);
  }

  EXPECT_GT(kills, 10);
  EXPECT_TRUE(notices.all().empty());
}

}  // namespace
}  // namespace hopline::test
