// Changing or removing a name wherever the records have it, in replays too.
#pragma once

#include <string>

#include "common/protocol/players.hpp"
#include "common/sim/units.hpp"
#include "server/records/tables.hpp"

namespace hopline::server {

class Erasure : public Tables {
 public:
  using Tables::Tables;

  // The name and its lookalikes, whoever used them. Scores stay. Returns in how many places it was.
  int rename(const std::string& name, const std::string& new_name);

  // Their rows, names and tokens go, and their seats become nobody's. False if there is no such player.
  bool erase(PlayerNumber player);

 private:
  struct SeatInMatch {
    MatchNumber match = 0;
    SeatId seat = 0;
  };

  int rename_seats(const char* condition, const auto& value, const std::string& name);
  void rename_in_replay(SeatInMatch place, const std::string& name);
};

}  // namespace hopline::server
