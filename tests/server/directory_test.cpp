// The room directory and the shared tables. These need PostgreSQL: tests/e2e/test_shared_records.py runs
// them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstddef>
#include <future>
#include <set>
#include <string>
#include <vector>

#include "common/codec/bytes.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/records/shared_schema.hpp"
#include "server/records/store.hpp"
#include "server/sql/postgres.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scratch_records.hpp"

namespace hopline::test {
namespace {

using server::Atlas;
using server::RoomCard;
using server::ServerId;
using State = server::Location::State;

template <class Work>
auto all_at_once(int count, Work work) {
  std::vector<std::future<decltype(work(1))>> running;
  for (int number = 1; number <= count; ++number)
    running.push_back(std::async(std::launch::async, work, number));

  std::multiset<decltype(work(1))> results;
  for (auto& each : running) results.insert(each.get());
  return results;
}

struct Shared : testing::Test {
  void SetUp() override {
    if (url.empty()) GTEST_SKIP() << "TEST_DATABASE_URL is not set";
  }
  Atlas server(ServerId id, const std::vector<RoomCard>& rooms = {}, bool is_draining = false) const {
    server::migrate_shared_tables(url);
    Atlas atlas(url, id);
    atlas.report({.id = id, .is_draining = is_draining}, rooms);
    return atlas;
  }

  void fall_silent(ServerId id) {
    postgres.run("UPDATE servers SET beat_at = now() - interval '30 s' WHERE id = ?", id);
  }

  static RoomCard lobby(const std::string& code, int present) {
    return {.code = code,
            .listed = server::ListedRoom{{.code = code}},
            .kind = "crossing/race",
            .free_seats = 8 - present,
            .appeal = 1000 + present};
  }

  std::string url = new_schema();
  server::Postgres postgres{url, 60s};
  server::Wish wish{.kind = "crossing/race", .seats = 1};
};

TEST_F(Shared, ServersThatStartAtOnceMakeTheTablesOnceAndShareOneKey) {
  const auto keys = all_at_once(8, [this](int id) { return server(id).shared_identity(std::to_string(id)); });

  EXPECT_EQ(keys.count(*keys.begin()), 8U);
  EXPECT_EQ(postgres.run("SELECT count(*) FROM server").first_number(), 1);
}

TEST_F(Shared, ThisReleaseGoesOnAndStartsAgainAfterTheNextHasMigrated) {
  server::Store running({.url = url});
  Atlas atlas = server(1);

  std::vector next(server::shared_migrations().begin(), server::shared_migrations().end());
  next.push_back(R"(
    DO $$ DECLARE each text; BEGIN
      FOR each IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() LOOP
        EXECUTE format('ALTER TABLE %I ADD COLUMN newer integer NOT NULL DEFAULT 0', each);
      END LOOP;
    END $$)");
  server::migrate_shared_tables(url, next);

  running.add(std::vector{run_by(guest("Ann"), 5)}, christmas_noon);
  atlas.report({.id = 1}, std::vector{lobby("POND", 1)});
  EXPECT_THAT(rows_of(server::Store({.url = url})), testing::ElementsAre("Ann 5"));
  EXPECT_EQ(atlas.survey().rooms.size(), 1U);

  postgres.run("UPDATE format SET oldest_user = version");
  EXPECT_THROW(server::Store({.url = url}), server::PostgresError);
}

TEST_F(Shared, AMigrationThatFailsLeavesTheTablesAsTheyWere) {
  EXPECT_THROW(server::migrate_shared_tables(url, std::vector{"CREATE TABLE a (x int)", "nonsense"}),
               server::PostgresError);
  EXPECT_EQ(postgres.run("SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()").first_number(),
            0);
}

TEST_F(Shared, OfServersThatClaimACodeAtOnceOneWinsAndAllAgree) {
  std::vector<Atlas> servers;
  for (int id = 1; id <= 6; ++id) servers.push_back(server(id));

  for (int round = 0; round < 20; ++round) {
    const auto owners = all_at_once(6, [&](int id) {
      return servers[static_cast<std::size_t>(id - 1)]
          .locate("CODE" + std::to_string(round), {id, true})
          .server.id;
    });
    EXPECT_NE(*owners.begin(), 0);
    EXPECT_EQ(owners.count(*owners.begin()), 6U);
  }
}

TEST_F(Shared, ACodeStaysItsServersUntilThatFallsSilent) {
  server(1, {lobby("POND", 1)});
  Atlas second = server(2, {lobby("POND", 1)});
  EXPECT_EQ(second.locate("POND", {2, true}).server.id, 1);

  fall_silent(1);
  EXPECT_TRUE(second.survey().rooms.empty());
  EXPECT_EQ(second.locate("POND", {2, false}).state, State::lost);
  EXPECT_EQ(second.locate("POND", {2, true}).server.id, 2);
}

TEST_F(Shared, NoServerIsGivenUpForTheDatabasesOwnOutage) {
  server(1, {lobby("POND", 1)});
  Atlas second = server(2);
  fall_silent(1);

  second.excuse_silence(30s);
  EXPECT_EQ(second.locate("POND", {2, true}).server.id, 1);
}

TEST_F(Shared, ACodeThatWasClaimedForAServerWithNoSpaceGoesToAnother) {
  Atlas first = server(1, {lobby("REED", 1)});
  Atlas second = server(2);
  EXPECT_TRUE(second.locate("POND", {1, true}).is_new);

  EXPECT_EQ(first.locate("POND", {2, true, true}).server.id, 2);
  EXPECT_EQ(first.locate("REED", {2, true, true}).server.id, 1);
}

TEST_F(Shared, OnlyFreeCodesAreReserved) {
  server(1, {lobby("POND", 1)});
  EXPECT_THAT(server(2).reserve(std::vector<std::string>{"POND", "REED"}), testing::ElementsAre("REED"));
}

TEST_F(Shared, ARoomThatHasClosedLeavesTheDirectory) {
  Atlas atlas = server(1, {lobby("POND", 1), lobby("REED", 2)});
  atlas.report({.id = 1}, std::vector{lobby("REED", 2)});

  EXPECT_EQ(atlas.locate("POND", {1, false}).state, State::unknown);
  EXPECT_EQ(atlas.survey().rooms.size(), 1U);
}

TEST_F(Shared, AParcelWaitsForAServerThatStaysAndIsHandedOutOnce) {
  Atlas first = server(1, {lobby("POND", 1)});
  Atlas second = server(2, {}, true);

  ASSERT_TRUE(first.park("POND", {7}, 2));
  first.sign_off();
  EXPECT_EQ(second.locate("POND", {2, true}).state, State::parked);

  Atlas third = server(3);
  EXPECT_EQ(second.locate("POND", {2, true}).server.id, 3);
  EXPECT_EQ(third.locate("POND", {3, false}).parcel, Bytes{7});

  const server::Location again = third.locate("POND", {3, false});
  EXPECT_EQ(again.state, State::found);
  EXPECT_TRUE(again.parcel.empty());
}

TEST_F(Shared, QuickMatchGathersThoseWhoAskAtOnceUntilTheirServerPassesThemOn) {
  std::vector<Atlas> servers;
  for (int id = 1; id <= 8; ++id) servers.push_back(server(id));

  const auto chosen = all_at_once(
      8, [&](int id) { return servers[static_cast<std::size_t>(id - 1)].gather(wish, id).server.id; });
  const ServerId first = *chosen.begin();
  const ServerId next = first % 8 + 1;
  EXPECT_EQ(chosen.count(first), 8U);

  EXPECT_EQ(server(first).gather(wish, next).server.id, first);

  postgres.run("UPDATE gatherings SET since = now() - interval '1 min', used_at = now()");
  EXPECT_EQ(server(next).gather(wish, next).server.id, first);
  EXPECT_EQ(server(first).gather(wish, next).server.id, next);
}

TEST_F(Shared, QuickMatchTakesTheFullestLobbyThatHasSeatsEvenWhileItMoves) {
  server(1, {lobby("POND", 2)});
  Atlas second = server(2, {lobby("REED", 5)});
  server(3, {lobby("MOSS", 7)});
  Atlas fourth = server(4);

  wish.seats = 2;
  EXPECT_EQ(fourth.gather(wish, 4).server.id, 2);

  second.park("REED", {7}, 4);
  EXPECT_EQ(fourth.gather(wish, 4).parcel, Bytes{7});
}

}  // namespace
}  // namespace hopline::test
