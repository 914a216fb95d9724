// The boards: one row to a player, with their best score or their count of wins.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"

namespace hopline::server {

inline constexpr int board_size = 10;

// On each board.
inline constexpr int most_guest_rows_an_address = 3;

struct BoardKey {
  // The board of the period that has `day` in it.
  BoardKey(GameChoice of, Period in, std::uint64_t day, bool counts_wins = false);

  // The one that release 1 had for that mode.
  static BoardKey usual(GameChoice choice, std::uint64_t day) {
    return {choice, choice.mode->daily ? Period::day : Period::all_time, day};
  }

  GameChoice choice;
  Period period;
  bool by_wins;
  std::uint64_t first_day = 0;
  std::uint64_t last_day = 99'999'999;
};

struct Score {
  int rank = 0;
  PlayerNumber number = 0;
  Participant player;
  std::string tag;  // if that name is another's
  int score = 0;    // or wins
  MatchNumber match = 0;
  std::string finished_at;
  bool has_replay = false;
};

struct Placing {
  BoardKey board;
  Score score;
};

class Leaderboards : public Tables {
 public:
  using Tables::Tables;

  std::vector<Score> top(const BoardKey& board) const;
  std::optional<Score> row_of(PlayerNumber player, const BoardKey& board) const;
  // Their row comes last, if it is lower.
  std::vector<Score> top_with(PlayerNumber player, const BoardKey& board) const;

  // On each board of that day, its week and all time.
  std::vector<Placing> placings_of(PlayerNumber player, std::uint64_t day) const;
  bool has_row_for(MatchNumber match) const;

  // Of others at that address: guests, and those who use a name that is not theirs but `owner`'s.
  int guest_rows(const BoardKey& board, const Holder& holder) const;
  int namesake_rows(const BoardKey& board, const Holder& holder, const std::string& name,
                    PlayerNumber owner) const;

  // A score counts if it is the player's best, and a win is one more.
  void enter(const BoardKey& board, PlayerNumber player, int score, MatchNumber match, WallTime now);

  // Takes a match's scores and wins off, or those of one seat, and puts the next best in their place. Returns
  // how many seats that was.
  int unrank(MatchNumber match, std::optional<int> seat);

  void merge(PlayerNumber from, PlayerNumber into);

  // Past days and weeks, but for those of a daily course, which stay until their room is needed.
  void forget_before(std::uint64_t day);

 private:
  std::int64_t id_of(const BoardKey& board) const;
  std::int64_t id_made_for(const BoardKey& board);
  void withdraw(MatchNumber match, int seat);
};

}  // namespace hopline::server
