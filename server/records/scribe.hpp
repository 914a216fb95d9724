// Writes one finished match into the records: its replay, its seats, and what they earn on the boards.
#pragma once

#include <cstdint>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "server/records/database.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/name_list.hpp"
#include "server/records/names.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

class Scribe : public Tables {
 public:
  Scribe(Database& database, const NameList& list, const FinishedMatch& match, WallTime now);

  // Returns what to tell those whose runs could have been ranked.
  std::vector<Answer> write();

 private:
  struct Entry {
    SeatId seat = 0;
    Person person;
    Holder holder;
    Naming naming;
    bool is_ranked = false;
    bool has_won = false;
  };

  std::vector<Entry> entries() const;
  void add_match(const std::vector<Entry>& entries);
  void add_seat(const Entry& entry);

  bool could_rank(const Entry& entry) const;
  bool is_a_win(const Entry& entry) const;
  Ranked rank(Entry& entry);
  Ranked obstacle(const Entry& entry, const BoardKey& board) const;
  void enter(Entry& entry, const std::vector<Period>& periods);
  std::vector<int> ranks_of(const Entry& entry) const;

  const NameList& list_;
  const FinishedMatch& match_;
  WallTime now_;
  GameChoice choice_;
  std::uint64_t day_;  // that it counts for
  MatchNumber number_ = 0;
  std::vector<Participant> players_;  // as its replay has them
};

}  // namespace hopline::server
