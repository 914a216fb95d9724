// Missions, the streak, achievements and what there is to buy.
#include <gtest/gtest.h>

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <set>
#include <string>

#include "client/native/data_folder.hpp"
#include "client/profile/achievements.hpp"
#include "client/profile/missions.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/wares.hpp"
#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/test_platform.hpp"

namespace hopline::test {
namespace {

using client::Mission;
using client::Profile;

struct Careers : testing::Test {
  void play(const hopline::Setup& setup, Standing standing = {.score = 1}) {
    profile.record(setup, standing, {profile.today()});
  }
  void play_daily() { play(usual_setup(choose_game("trail", "daily"), calendar.today())); }

  Mission first_mission() const { return client::missions_of(profile.today())[0]; }
  int first_progress() const { return profile.progress(profile.today(), first_mission()); }

  void work_at_first_mission(int games) {
    for (int game = 0; game < games; ++game) play(usual_setup(choices_of(*first_mission().game).front(), 1));
  }

  ScratchFolder folder;
  client::DataFolder storage{folder.path()};
  FixedCalendar calendar;
  client::Notices notices;
  Profile profile{storage, calendar, notices};
};

TEST(Missions, AreThreeDifferentOnesADayAndGoRoundEveryGameInAWeek) {
  for (client::Day week = 20'000; week < 20'400; week += 7) {
    std::set<const Game*> named;
    for (client::Day day = week; day < week + 7; ++day) {
      const auto missions = client::missions_of(day);
      EXPECT_NE(missions[0].game, missions[1].game);
      EXPECT_EQ((std::set{missions[0].id(), missions[1].id(), missions[2].id()}).size(), 3U);
      named.insert(missions[0].game);
    }
    EXPECT_EQ(named.size(), games().size());
  }
}

TEST_F(Careers, AMissionPaysOnceAlsoIfTheClockIsSetBackToItsDay) {
  work_at_first_mission(3);
  EXPECT_EQ(profile.belongings().coins, 100);

  calendar.now += 24h;
  EXPECT_EQ(first_progress(), 0);

  calendar.now -= 24h;
  EXPECT_EQ(first_progress(), first_mission().goal);
  work_at_first_mission(3);
  EXPECT_EQ(profile.belongings().coins, 100);
}

TEST_F(Careers, AGameThatRunsPastMidnightCountsForTheDayItBegan) {
  const client::Day began = profile.today();
  const Mission mission = first_mission();
  calendar.now += 12h + 1min;

  profile.record(usual_setup(choices_of(*mission.game).front(), 1), {.score = 1}, {began});
  profile.record(usual_setup(choose_game("crossing", "daily"), 20261225), {}, {began});

  EXPECT_EQ(profile.progress(began, mission), 1);
  EXPECT_EQ(first_progress(), 0);
  EXPECT_EQ(profile.belongings().career.daily_days, std::set{began});
}

// NOLINTBEGIN(concurrency-mt-unsafe): each test is a process, and its profile is saved before the zone
// changes
TEST_F(Careers, ATimeZoneChangesNeitherTheMissionsNorTheStreak) {
  play_daily();
  work_at_first_mission(1);
  const int progress = first_progress();

  for (const char* zone : {"EAST-14", "WEST+12", "UTC0"}) {
    profile.flush();
    setenv("TZ", zone, 1);
    tzset();

    play(usual_setup(choose_game("trail", "daily"), calendar.today()), {});
    EXPECT_EQ(first_progress(), progress) << zone;
    EXPECT_EQ(profile.streak(), 1) << zone;
  }
}
// NOLINTEND(concurrency-mt-unsafe)

TEST_F(Careers, AStreakCrossesMidnightAndTheNewYearAndEndsAfterAMissedDay) {
  calendar.now += 6 * 24h + 12h - 1s;
  play_daily();
  calendar.now += 1s;
  EXPECT_EQ(profile.streak(), 1);

  play_daily();
  calendar.now += 48h - 1s;
  EXPECT_EQ(profile.streak(), 2);

  calendar.now += 1s;
  EXPECT_EQ(profile.streak(), 0);
}

TEST_F(Careers, AStreakOutlastsAWrongClock) {
  for (int day = 0; day < 3; ++day, calendar.now += 24h) play_daily();

  for (const Duration error : {Duration(-2 * 24h), Duration(-400 * 24h)}) {
    calendar.now += std::chrono::duration_cast<std::chrono::seconds>(error);
    play_daily();
    EXPECT_EQ(profile.streak(), 3);
    calendar.now -= std::chrono::duration_cast<std::chrono::seconds>(error);
  }

  calendar.now += 900 * 24h;
  play_daily();
  calendar.now -= 900 * 24h;
  play_daily();
  EXPECT_EQ(profile.streak(), 4);
}

TEST_F(Careers, AGhostOfAPastCourseMendsNoStreak) {
  profile.record(usual_setup(choose_game("trail", "daily"), 20261224), {.score = 9}, {profile.today(), true});
  EXPECT_EQ(profile.streak(), 0);
}

TEST_F(Careers, AnAchievementPaysOnceAndOutlastsAReset) {
  const hopline::Setup race = usual_setup(choose_game("ducks", "race"), 1);
  play(race, {.won = true});
  EXPECT_EQ(profile.belongings().totals.at("ducks").wins, 1);

  profile.reset_totals();
  play(race, {.won = true});
  EXPECT_EQ(profile.belongings().career.achieved, std::set<std::string>{"wins 1"});
  EXPECT_EQ(profile.belongings().coins, 100);
}

TEST(Achievements, AreAboutThirtyAndAllDifferent) {
  std::set<std::string> ids;
  std::set<std::string> names;
  for (const client::Achievement& each : client::achievements()) {
    EXPECT_GT(each.goal, 0) << each.id();
    EXPECT_TRUE(ids.insert(each.id()).second && names.insert(each.name.str()).second) << each.id();
  }
  EXPECT_GE(ids.size(), 30U);
}

TEST_F(Careers, WhatIsBoughtIsWornAndStaysAndNothingElseIs) {
  const client::Ware beanie{client::Shelf::hats, 2};
  play(usual_setup(choose_game("crossing", "classic"), 1), {.coins = beanie.price()});
  EXPECT_FALSE(profile.buy({client::Shelf::trails, 1}));
  EXPECT_TRUE(profile.buy(beanie));

  profile.wear(beanie);
  profile.wear({client::Shelf::trails, 1});
  profile.flush();
  EXPECT_EQ(Profile(storage, calendar, notices).belongings().look, (Participant{"", 0, 2, 0}));
}

TEST_F(Careers, TokensArePrivateAndSurviveAnImportAndARivalCopy) {
  const std::string blank = profile.as_file("");
  Profile stale(storage, calendar, notices);

  profile.keep_token("pond", {1}, false);
  profile.replace_with(Profile::read_file(blank));
  profile.flush();
  stale.keep_token("pond", {2}, false);
  stale.flush();

  EXPECT_EQ(stale.token("pond"), Secret{1});
  EXPECT_FALSE(stale.token("lake"));
  EXPECT_EQ(std::filesystem::status(folder / "profile.sqlite").permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
}

}  // namespace
}  // namespace hopline::test
