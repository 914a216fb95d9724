// A cup's standings: a row for everyone who has raced in it, whether or not they are still there.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "server/rooms/awards.hpp"
#include "server/rooms/contestant.hpp"

namespace hopline::server {

inline constexpr std::array<int, most_seats_in_a_race> cup_points_by_place{10, 8, 6, 5, 4, 3, 2, 1};
// Between races. Past it, those who have gone with the fewest points are forgotten.
inline constexpr std::size_t most_cup_rows = 24;

// How one seat did in a race that was played to its end.
struct RaceResult {
  Standing standing;
  bool has_run = false;  // it pressed something, and did not leave
};

class CupTable {
 public:
  // A row follows its player. One whose player has gone is for whoever next has that name.
  void call_roll(std::span<const Contestant> contestants);
  // One for each seat of the race that begins.
  void line_up(std::span<const Contestant> contestants);
  // For each of those seats; or for none, if the race was cut short.
  void score(std::span<const RaceResult> results);
  void note_emote(PlayerId id);
  void award(int races);

  std::vector<CupStanding> view() const;

 private:
  friend struct ParcelFormat;

  struct Row {
    PlayerId holder = 0;  // 0 once their place is given up
    CupStanding shown;
    int lowest_place = 1;
    Feats feats;
  };

  Row* row_of(PlayerId id);
  Row* row_left_by(const std::string& name);
  void find_row_for(const Contestant& contestant);
  static void add_result(Row& row, const RaceResult& own, std::span<const RaceResult> results);
  int place_of(const Row& row) const;
  void rank();
  void forget_surplus();

  std::vector<Row> rows_;           // the leader first
  std::vector<std::size_t> seats_;  // each one's row; no row moves during a race
};

}  // namespace hopline::server
