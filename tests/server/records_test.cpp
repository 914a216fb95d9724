#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/system/calendar.hpp"
#include "common/system/files.hpp"
#include "server/ops/obey.hpp"
#include "server/records/archivist.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/orders.hpp"
#include "server/records/store.hpp"
#include "server/rooms/journal.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/scratch_records.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using server::FinishedMatch;
using server::Store;

FinishedMatch scoring(int score, const std::string& name = "Ann") {
  return run_by(guest(name), score, {"crossing", "arcade", 1, UINT64_MAX, 1, {}});
}

struct Records : testing::Test, ScratchRecords {
  void add(const FinishedMatch& match) { store.add(std::span(&match, 1)); }
  std::vector<int> board(const char* mode = "arcade", std::uint64_t day = 0) const {
    std::vector<int> scores;
    for (const server::Score& score :
         store.boards().top(server::BoardKey::usual(choose_game("crossing", mode), day)))
      scores.push_back(score.score);
    return scores;
  }
};

TEST_F(Records, ListMatchesNewestFirstInPagesWithNamesAsText) {
  for (int score = 1; score <= 5; ++score) add(scoring(score, "'); DROP TABLE--"));

  const auto page = store.matches(4, 2);
  ASSERT_EQ(page.size(), 2U);
  EXPECT_EQ(page[0].id, 3);
  EXPECT_EQ(page[0].seed, UINT64_MAX);
  EXPECT_EQ(page[1].seats.at(0).score, 2);
  EXPECT_EQ(page[1].seats[0].player, (Participant{"'); DROP TABLE--", 2}));
}

TEST_F(Records, AStoredNameThatShowsAsNothingReadsAsFrog) {
  add(scoring(1, "\u2800"));
  EXPECT_EQ(store.boards().top(board_key()).at(0).player.name, "Frog");
}

TEST_F(Records, RankOnlyPeopleOnTheServersOwnSeedsInPublic) {
  std::vector matches{scoring(1), scoring(2), scoring(3), scoring(4)};
  matches[1].own_seed = false;
  matches[2].bots = {true};
  matches[3].is_private = true;
  store.add(matches);

  EXPECT_EQ(board(), std::vector{1});
  EXPECT_EQ(store.matches(INT64_MAX, 9).size(), 3U);
  EXPECT_TRUE(store.replay(3));
  EXPECT_FALSE(store.replay(4));
}

TEST_F(Records, RankOnlyTheUsualOptions) {
  for (const int speed : {5, 1}) {
    FinishedMatch match = scoring(speed);
    match.replay = Replay(*start_simulation({"asteroids", "arcade", 1, 1, 1, {6, speed}}), {{"Ann"}});
    add(match);
  }

  const auto scores = store.boards().top(server::BoardKey::usual(choose_game("asteroids", "arcade"), 0));
  ASSERT_EQ(scores.size(), 1U);
  EXPECT_EQ(scores[0].score, 5);
}

TEST_F(Records, ARemovedScoreGivesWayToThePlayersNextBest) {
  for (const int score : {5, 9, 7}) add(scoring(score));
  EXPECT_EQ(store.boards().unrank(2, 1), 0);
  EXPECT_EQ(store.boards().unrank(2, std::nullopt), 1);
  EXPECT_EQ(board(), std::vector{7});
}

TEST_F(Records, ADailyThatRunsPastMidnightCountsForTheDayItBegan) {
  struct Lemming final : Controller {
    SeatInput decide(const Simulation& /*simulation*/, Tick /*tick*/) override { return tap(Button::up); }
  };
  Network network;
  Client& player = network.add(solo_join("daily", 5), {},
                               {.make_controller = [](auto&, auto) { return std::make_shared<Lemming>(); }});
  ASSERT_TRUE(network.run_until([&] { return player.committed_tick() > 0; }));

  network.day = 20261226;
  ASSERT_TRUE(network.run_until([&] { return player.has_finished(); }));

  store.add(network.matches);
  EXPECT_EQ(board("daily", 20261225), std::vector{player.standing().score});
  EXPECT_TRUE(board("daily", 20261226).empty() && board().empty());

  // The next match is on the new day's course.
  player.session->send(Command{Order::start});
  network.run_for(1s);
  EXPECT_EQ(player.committed().setup().seed, 20261226U);
}

TEST(Calendar, TurnsAtMidnightUtc) {
  const std::chrono::sys_days new_year = std::chrono::year(2027) / 1 / 1;
  EXPECT_EQ(utc_day(new_year - 1s), 20261231U);
  EXPECT_EQ(utc_day(new_year), 20270101U);
}

TEST_F(Records, ANewerOrDamagedFileIsRefusedUntouched) {
  SQLite::Database((folder / "newer").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("PRAGMA user_version = 99");
  write_file(folder / "damaged", std::string(5000, 'x'));

  for (const char* name : {"newer", "damaged"}) {
    const std::string before = read_file(folder / name, 100'000);
    EXPECT_THAT(error_of([&] { server::Archivist({folder / name}, 1); }),
                testing::ContainsRegex(std::string(name) + " is .*" + name));
    EXPECT_EQ(read_file(folder / name, 100'000), before);
  }
}

// During an upgrade, one release's `admin` gives orders to another's servers.
TEST_F(Records, OrdersAreStoredAsWordsAndOneFromALaterReleaseFails) {
  using enum server::Verb;
  const auto now = std::chrono::system_clock::now();
  for (const server::Verb verb : {who, find, kick, close, announce, rename, review})
    store.orders().give({verb}, now);
  EXPECT_THAT(store.database().run("SELECT verb FROM orders ORDER BY id").texts(),
              testing::ElementsAre("who", "find", "kick", "close", "announce", "rename", "review"));

  store.database().run("UPDATE orders SET verb = 'mute' WHERE verb = 'who'");
  const std::vector<server::HostOrder> orders = store.orders().standing(now);
  Network network;
  EXPECT_TRUE(server::obey(orders.front(), network.hub(), network.now()).has_failed);
  EXPECT_FALSE(server::obey(orders.back(), network.hub(), network.now()).has_failed);
}

TEST_F(Records, AMigrationThatFailsChangesNothing) {
  const std::array migrations{"CREATE TABLE a (x)", "CREATE TABLE b (x); nonsense"};
  open_database(folder / "grown", std::span(migrations).first(1));

  EXPECT_NE(error_of([&] { open_database(folder / "grown", migrations); }), "");
  EXPECT_FALSE(open_database(folder / "grown", std::span(migrations).first(1))->tableExists("b"));
}

TEST_F(Records, MatchesWaitForADiskThatComesBack) {
  server::Archivist archivist({folder / "later/records.sqlite"}, INT32_MAX);
  archivist.add(scoring(42));
  make_folder(folder / "later");
  archivist.finish();

  EXPECT_EQ(Store({.file = folder / "later/records.sqlite"}).matches(INT64_MAX, 9).size(), 1U);
}

}  // namespace
}  // namespace hopline::test
