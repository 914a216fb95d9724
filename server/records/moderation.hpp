// Bans, and the names that players have reported.
#pragma once

#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// Of one address, in a day.
inline constexpr int most_reports_a_day = 20;

// All that there is about one name. The details are those of the latest.
struct Reports {
  std::string name;
  int count = 0;  // of addresses
  PlayerNumber player = 0;
  PeerId connection = 0;
  std::string room;
  std::string made_at;
};

class Moderation : public Tables {
 public:
  using Tables::Tables;

  // Those that have not run out.
  std::vector<Ban> bans(WallTime now) const;

  // These two are false if that changes nothing.
  bool ban(const Ban& ban);
  bool unban(const Ban& ban);

  // False if that address has made too many.
  bool report(const Complaint& complaint, PlayerNumber about, HashedAddress reporter, WallTime now);

  // The most reported first.
  std::vector<Reports> reports() const;
  int clear_reports();

  void forget_old(WallTime now);
};

}  // namespace hopline::server
