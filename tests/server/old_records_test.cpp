// Release 1's records, opened by this one.
#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/crypto/secrets.hpp"
#include "common/database/database.hpp"
#include "common/net/interfaces.hpp"
#include "common/protocol/players.hpp"
#include "server/records/records_file.hpp"
#include "server/records/store.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/registry.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

using testing::ElementsAre;

constexpr const char* old_rows = R"(
  WITH runs (id, mode, name, score, board) AS (VALUES
    (11, 'arcade', 'Ann', 50, '0'), (12, 'arcade', 'ANN', 90, '0'), (13, 'arcade', 'Bo', 70, '0'), (14, 'arcade', 'Frog', 20, '0'),
    (15, 'arcade', 'Frog', 30, '0'), (16, 'daily', 'Ann', 40, '20261224'), (17, 'daily', 'Ann', 10, '20261225'),
    (18, 'arcade', 'Cheat', 999, NULL), (19, 'race', 'Bo', 60, '0'))
  INSERT INTO seats SELECT id, 0, name, 1, score, 1, 0, 0, 'crossing/' || mode || '/' || board FROM runs;
  INSERT INTO seats VALUES (19, 1, 'Ann', 0, 20, 2, 0, 0, 'crossing/race/0');
  INSERT INTO matches (id, finished_at, game, mode, seed, room, private, hash, ticks, replay)
    SELECT DISTINCT match, '2026-12-25T10:00:00Z', 'crossing', iif(match = 19, 'race', iif(match IN (16, 17), 'daily', 'arcade')),
      1, 'ROOM', 0, '', 1, x'00' FROM seats WHERE match > 10;
  INSERT INTO bans VALUES (x'00000000000000000000ffffc0000207'), (x'20010db8000000010000000000000000'),
    (x'00000000000000000000000000000001');
)";

struct OldRecords : testing::Test {
  OldRecords() {
    std::filesystem::copy(std::filesystem::path(HOPLINE_FIXTURES) / "v1/records.sqlite", file);
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec(old_rows);
  }

  // All that format 1 had of its matches.
  std::vector<std::string> old_columns() const {
    const SQLite::Database database(file.string());
    return Query(database, R"(
      SELECT json_array(id, finished_at, game, mode, seed, room, private, hash, ticks, hex(replay), seat, name, character,
        score, place, deaths, bot, board) FROM matches JOIN seats ON match = id ORDER BY id, seat)")
        .rows([](const Query& row) { return row.text(0); });
  }

  ScratchFolder folder;
  std::filesystem::path file = folder / "records.sqlite";
};

TEST_F(OldRecords, BoardsShowTheBestOfEachNameAndTheRestStayStored) {
  const std::vector<std::string> before = old_columns();
  server::Store store({.file = file});
  store.forget_old(christmas_noon);

  EXPECT_EQ(old_columns(), before);
  EXPECT_THAT(rows_of(store), ElementsAre("ANN 90", "Bo 70", "Frog 30"));
  EXPECT_THAT(rows_of(store, board_key("daily", Period::day, 20261224)), ElementsAre("ANN 40"));
  EXPECT_THAT(rows_of(store, board_key("daily", Period::day, 20261225)), ElementsAre("ANN 10"));
  EXPECT_THAT(rows_of(store, board_key("race", Period::all_time, 0, true)), ElementsAre("Bo 1"));
  server::check_backup(file);
}

TEST_F(OldRecords, ANameOnThemIsNobodysUntilItIsGranted) {
  server::Store store({.file = file});
  server::Person ann = guest("Ann");
  ann.token = make_secret();
  const PlayerNumber number = store.players().add_player(*ann.token, ann.ip, christmas_noon);

  store.add(std::vector{run_by(ann, 80)}, christmas_noon);
  EXPECT_THAT(rows_of(store), ElementsAre("ANN 90", "Ann# 80", "Bo 70", "Frog 30"));
  EXPECT_TRUE(store.names().owned_by(number).empty());

  store.boards().merge(store.names().grant("Ann", number, christmas_noon), number);
  EXPECT_THAT(rows_of(store), ElementsAre("Ann 90", "Bo 70", "Frog 30"));
}

TEST_F(OldRecords, BansCoverWhatTheyDid) {
  const server::BanList bans(server::Store({.file = file}).moderation().bans(christmas_noon));

  for (const char* address : {"192.0.2.7", "2001:db8:0:1::99", "::1"})
    EXPECT_TRUE(bans.check(*parse_ip(address), 0)) << address;
  for (const char* address : {"192.0.2.8", "2001:db8:0:2::", "127.0.0.1"})
    EXPECT_FALSE(bans.check(*parse_ip(address), 0)) << address;
}

}  // namespace
}  // namespace hopline::test
