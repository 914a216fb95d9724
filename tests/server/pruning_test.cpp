#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "common/system/calendar.hpp"
#include "server/records/archivist.hpp"
#include "server/records/pruner.hpp"
#include "server/records/store.hpp"
#include "server/rooms/journal.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scratch_records.hpp"

namespace hopline::test {
namespace {

struct Pruning : testing::Test, ScratchRecords {
  Pruning() { spdlog::default_logger()->sinks().push_back(log); }
  ~Pruning() override { spdlog::default_logger()->sinks().pop_back(); }

  // Its replay takes about 10 kB. A score of 0 is not ranked.
  static server::FinishedMatch large_match(int score, const char* mode = "arcade", std::uint64_t seed = 1) {
    server::FinishedMatch match = run_by(guest("Ann"), score, {"crossing", mode, 1, seed, 1, {}});
    match.replay.checks.assign(2000, UINT32_MAX);
    return match;
  }

  // Each by someone else.
  void add(std::size_t count, const server::FinishedMatch& match) {
    std::vector matches(count, match);
    for (std::size_t index = 0; index < count; ++index)
      matches[index].people[0].ip.bytes[15] = static_cast<std::uint8_t>(index);
    store.add(matches, now);
  }

  std::uint64_t day(int days_ago) const { return utc_day(now - std::chrono::days(days_ago)); }
  void fill_daily_board(int days_ago) { add(10, large_match(5, "daily", day(days_ago))); }
  std::size_t on_daily_board(int days_ago) const {
    return store.boards().top(board_key("daily", Period::day, day(days_ago))).size();
  }

  // Returns how many steps it took.
  int prune(std::int64_t most_bytes) {
    int steps = 1;
    for (pruner.step(store, most_bytes, now); pruner.is_under_way(); pruner.step(store, most_bytes, now))
      ++steps;
    return steps;
  }

  std::int64_t size() const {
    if (place.is_shared()) return store.database().bytes_used();
    return static_cast<std::int64_t>(std::filesystem::file_size(place.file));
  }
  std::string logged() const { return testing::PrintToString(log->last_formatted()); }

  const std::chrono::sys_days now = std::chrono::year(2027) / 1 / 10;
  std::shared_ptr<spdlog::sinks::ringbuffer_sink_mt> log =
      std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(99);

  server::Pruner pruner;
};

TEST_F(Pruning, KeepsToTheSizeInStepsAndSparesTheBoards) {
  add(300, large_match(7));

  EXPECT_GT(prune(1'000'000), 2);
  EXPECT_THAT(size(), testing::AllOf(testing::Le(900'000), testing::Gt(800'000)));
  EXPECT_EQ(store.boards().top(board_key()).size(), 10U);
  EXPECT_TRUE(store.replay(10) && store.replay(300) && store.replay(260));
  EXPECT_FALSE(store.replay(11));
}

TEST_F(Pruning, DeletesNothingWithinTheLimitHoweverOld) {
  fill_daily_board(3000);
  add(10, large_match(0));

  prune(size());
  EXPECT_EQ(store.matches(INT64_MAX, 99).size(), 20U);
}

TEST_F(Pruning, SparesAMatchThatComesOntoABoardMeanwhile) {
  add(200, large_match(0));
  add(11, large_match(7));
  add(50, large_match(0));

  pruner.step(store, 400'000, now);
  ASSERT_TRUE(store.replay(200));
  store.boards().unrank(201, std::nullopt);
  prune(400'000);

  EXPECT_FALSE(store.replay(201) || store.replay(212));
  EXPECT_TRUE(store.replay(211));
}

TEST_F(Pruning, KeepsPastDailyBoardsWhileOtherMatchesCanGo) {
  fill_daily_board(400);
  add(100, large_match(0));

  prune(500'000);
  EXPECT_LE(size(), 500'000);
  EXPECT_EQ(on_daily_board(400), 10U);
}

TEST_F(Pruning, DeletesTheOldestDailyBoardsWhole) {
  for (int days_ago = 50; days_ago > 40; --days_ago) fill_daily_board(days_ago);

  prune(950'000);
  EXPECT_LE(size(), 950'000);
  EXPECT_EQ(on_daily_board(50), 0U);
  EXPECT_EQ(on_daily_board(44), 10U);
  for (int days_ago = 50; days_ago > 40; --days_ago)
    EXPECT_THAT(on_daily_board(days_ago), testing::AnyOf(0U, 10U));
}

TEST_F(Pruning, KeepsNewMatchesAndSaysSoWhenTheBoardsPassTheLimit) {
  add(10, large_match(7));
  for (const int days_ago : {31, 30, 1, 0}) fill_daily_board(days_ago);
  add(20, large_match(0));

  prune(200'000);
  EXPECT_EQ(store.boards().top(board_key()).size(), 10U);
  EXPECT_EQ(on_daily_board(31), 0U);
  EXPECT_EQ(on_daily_board(30), 10U);
  EXPECT_FALSE(store.replay(51));
  EXPECT_TRUE(store.replay(67) && store.replay(70));
  EXPECT_THAT(logged(), testing::HasSubstr("take more than max-records-mb"));

  // It does not start again until the records have grown.
  const std::string before = logged();
  prune(200'000);
  EXPECT_EQ(logged(), before);
}

TEST_F(Pruning, MatchesThatCannotBeStoredAreCountedInTheLog) {
  server::FinishedMatch match = large_match(0);
  match.replay.checks.clear();

  server::Archivist archivist({folder / "missing/records.sqlite"}, INT32_MAX);
  for (int count = 0; count < 2001; ++count) archivist.add(server::FinishedMatch(match));
  archivist.finish();

  EXPECT_THAT(logged(), testing::HasSubstr("matches lost: 1;"));
  EXPECT_THAT(logged(), testing::HasSubstr("matches lost: 2000;"));
}

TEST_F(Pruning, AStopStoresEveryMatchThatWaits) {
  const server::FinishedMatch match = large_match(0);

  server::Archivist archivist(place, INT32_MAX);
  for (int count = 0; count < 250; ++count) archivist.add(server::FinishedMatch(match));
  archivist.finish();

  EXPECT_EQ(store.matches(INT64_MAX, 999).size(), 250U);
}

}  // namespace
}  // namespace hopline::test
