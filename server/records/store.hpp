// A server's records in one SQLite file: matches with their replays, leaderboards and bans.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/journal.hpp"

namespace SQLite {
class Database;
}

namespace hopline::server {

using MatchId = std::int64_t;

struct StoredSeat {
  Participant player;
  int score = 0;
  int place = 0;
  int deaths = 0;
  bool bot = false;
};

struct StoredMatch {
  MatchId id = 0;
  std::string finished_at;  // ISO 8601, UTC
  std::string game;
  std::string mode;
  std::uint64_t seed = 0;
  std::string room;
  std::string hash;
  Tick ticks = 0;
  std::vector<StoredSeat> seats;
};

struct Score {
  Participant player;
  int score = 0;
  MatchId match = 0;
  std::string finished_at;
};

struct ReplayPiece {
  std::string bytes;
  std::uint64_t whole_size = 0;
};

inline constexpr int board_size = 10;

// Only one thread may use it at a time, but several processes may have the file open. The matches of private
// rooms are stored, and never handed out.
class Store {
 public:
  // `patience` is how long to wait for another program that has the file locked.
  explicit Store(const std::filesystem::path& file,
                 std::chrono::milliseconds patience = std::chrono::seconds(1));
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  void set_patience(std::chrono::milliseconds patience);
  // Reads the whole file, and throws if it is damaged.
  void check() const;
  // Also compares the indexes with the tables, and throws for a database that holds no server's records.
  static void check_backup(const std::filesystem::path& file);

  // Adds all of them, or throws and adds none.
  void add(std::span<const FinishedMatch> matches);

  // The newest first.
  std::vector<StoredMatch> matches(MatchId before, int limit, std::int64_t skip = 0) const;
  // At most `most` bytes of its file, from `offset` on.
  std::optional<ReplayPiece> replay(MatchId id, std::uint64_t offset = 0, std::size_t most = SIZE_MAX) const;
  // `day` is a daily mode's seed, and 0 for any other mode.
  std::vector<Score> leaderboard(std::string_view game, std::string_view mode, std::uint64_t day) const;
  // Only a daily mode heeds `day`.
  std::vector<Score> leaderboard(GameChoice choice, std::uint64_t day) const;

  // Takes a match's scores off their board, or those of one seat. Returns how many.
  int unrank(MatchId match, std::optional<int> seat);
  // False if that changes nothing.
  bool set_ban(const Ip& ip, bool banned);
  std::set<Ip> bans() const;

  // It differs once anything has been written, by this program or another.
  std::int64_t edition() const;
  // Asks `should_stop` now and then, and throws if it says so. The copy is not synced.
  void back_up(const std::filesystem::path& to, bool (*should_stop)());

 private:
  friend class Pruner;

  MatchId add_match(const FinishedMatch& match);
  void add_seats(MatchId id, const FinishedMatch& match);
  std::vector<StoredSeat> seats(MatchId id) const;

  std::unique_ptr<SQLite::Database> database_;
};

inline std::filesystem::path records_file(const std::filesystem::path& data_dir) {
  return data_dir / "records.sqlite";
}

}  // namespace hopline::server
