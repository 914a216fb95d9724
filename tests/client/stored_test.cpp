// What each release stored on a player's device. Every later one must pass these as they stand, so no
// fixture is ever made again: a new format gets a folder of its own.
#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>

#include "client/native/data_folder.hpp"
#include "client/native/known_servers.hpp"
#include "client/profile/missions.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/profile_transfer.hpp"
#include "client/profile/wares.hpp"
#include "common/games/list.hpp"
#include "common/net/identity.hpp"
#include "common/replays/read_replay.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/system/files.hpp"
#include "server/records/store.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/test_platform.hpp"

namespace hopline::test {
namespace {

struct Stored : testing::Test {
  void copy(const char* release) const {
    std::filesystem::copy(std::filesystem::path(HOPLINE_FIXTURES) / release, folder.path(),
                          std::filesystem::copy_options::recursive);
  }

  client::Profile open() { return {storage, calendar, notices}; }

  ScratchFolder folder;
  client::DataFolder storage{folder.path()};
  FixedCalendar calendar;
  client::Notices notices;
};

TEST_F(Stored, ByReleaseOneStillOpens) {
  copy("v1");
  const client::Profile profile = open();
  EXPECT_EQ(profile.belongings().totals.at("crossing"), (client::Totals{2, 1, 10, 1970}));
  EXPECT_EQ(profile.belongings().bought, (std::set<client::Ware>{{client::Shelf::frogs, 1}}));
  EXPECT_EQ(profile.belongings().look.character, 1);
  EXPECT_EQ(profile.board("crossing", "classic", 0).at(0).tag, "ANN");
  EXPECT_EQ(check_replay(*profile.best_replay("crossing", "classic", 2502))->standings().seats[0].score,
            1970);
  const client::PreferenceFile preferences(storage, notices);
  EXPECT_EQ(*preferences, (client::Preferences{.name = "Łucja",
                                               .music_volume = 60,
                                               .reduce_motion = true,
                                               .keys = {"I", "S", "A", "D", "Space", "F", "P"}}));
  EXPECT_EQ(client::KnownServers(folder.path()).all().at(0).host, "127.0.0.1");
  const server::Store store({.file = folder / "records.sqlite"});
  for (const server::StoredMatch& match : store.matches(INT64_MAX, 9))
    EXPECT_TRUE(check_replay(decode_replay_file(store.replay(match.id)->bytes))->finished());
  EXPECT_EQ(store.matches(INT64_MAX, 9).at(0).seats.size(), 4U);
  EXPECT_TRUE(check_replay(read_replay_file(folder / "race.hopreplay"))->finished());
  EXPECT_GT(check_replay(read_replay_file(folder / "arcade.hopreplay"))->standings().seats[0].progress, 7);
  EXPECT_TRUE(notices.all().empty());
}

TEST(Replays, OfVersionOneStillPlayInEachOfTheSmallerGames) {
  for (const auto& [game, score] :
       {std::pair{"ducks", 1600}, {"asteroids", 65}, {"runner", 369}, {"castle", 7405}}) {
    const auto file = std::filesystem::path(HOPLINE_FIXTURES) / "v1" / (game + std::string(".hopreplay"));
    EXPECT_EQ(check_replay(read_replay_file(file))->standings().seats[0].score, score) << game;
  }
}

// The key of the server whose records are beside these files.
constexpr const char* servers_key = "8ed21ed6a18f1ff4ea402ec6185749df";
const client::Preferences settings_of_release_2{.name = "Łucja",
                                                .music_volume = 60,
                                                .effects_volume = 70,
                                                .full_screen = true,
                                                .hold_to_hop = false,
                                                .reduce_motion = true,
                                                .larger_text = true,
                                                .high_contrast = true,
                                                .speed_alone = 75,
                                                .language = "fr",
                                                .hide_invite = true,
                                                .show_emotes = false,
                                                .ghost = true,
                                                .asked_name = true,
                                                .last_game = "crossing",
                                                .last_mode = "daily",
                                                .race_game = "ducks",
                                                .keys = {"I", "K", "J", "L", "U", "O", "Y"}};

void expect_profile_of_release_2(const client::Profile& profile) {
  using client::Shelf;
  const client::Belongings& own = profile.belongings();
  EXPECT_EQ(own.coins, 2626);
  EXPECT_EQ(own.look, (Participant{"", 2, 1, 3}));
  EXPECT_EQ(own.bought, (std::set<client::Ware>{{Shelf::frogs, 2}, {Shelf::hats, 1}, {Shelf::trails, 3}}));
  EXPECT_EQ(own.totals.at("trail"), (client::Totals{3, 2, 918, 702, 1}));

  EXPECT_EQ(own.career.tallies.at("missions"), 2);
  EXPECT_EQ(own.career.achieved.size(), 11U);
  EXPECT_EQ(profile.streak(), 1);
  EXPECT_EQ(profile.progress(profile.today(), {client::Mission::Kind::score, find_game("ducks")}), 500);

  EXPECT_EQ(profile.token(servers_key).value().front(), 0xa2);
  EXPECT_EQ(profile.board("crossing", "daily", 20261203).at(0).tag, "ANN");

  EXPECT_EQ(profile.kept_runs().size(), 7U);
  for (const client::KeptRun& run : profile.kept_runs())
    EXPECT_EQ(check_replay(profile.replay(run.run).value())->standings().seats[0].score, run.score);
}

// Its records are opened by tests/e2e/test_stored_records.py.
TEST_F(Stored, ByReleaseTwoStillOpens) {
  copy("v2");
  expect_profile_of_release_2(open());
  EXPECT_EQ(*client::PreferenceFile(storage, notices), settings_of_release_2);
  EXPECT_TRUE(notices.all().empty());

  EXPECT_EQ(client::KnownServers(folder.path()).fingerprint_for({"127.0.0.1", 41719}), servers_key);
  EXPECT_EQ(keep_identity(folder / "host").fingerprint, "5b586712ced832bf94d59c27be5d9f79");
  EXPECT_EQ(check_replay(read_replay_file(folder / "trail-race.hopreplay"))->hash(), 0x400a45bb88ca011aU);
}

TEST_F(Stored, AsAnExportOfReleaseTwoCanStillBeImported) {
  const auto file = std::filesystem::path(HOPLINE_FIXTURES) / "v2/exported-profile.sqlite";
  const client::BroughtProfile brought = client::Profile::read_file(read_file(file, 1'000'000));

  client::Profile profile = open();
  profile.replace_with(brought);
  expect_profile_of_release_2(profile);
  EXPECT_EQ(client::preferences_in(brought.settings.value()), settings_of_release_2);
}

}  // namespace
}  // namespace hopline::test
