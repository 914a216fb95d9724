// Who is shut out of a server just now.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"

namespace hopline::server {

// Of a range, or else of a player.
struct Ban {
  std::optional<Subnet> range;
  PlayerNumber player = 0;
  std::string reason;
  std::string until;  // ISO 8601; empty if it never ends

  bool operator==(const Ban&) const = default;
};

class BanList {
 public:
  BanList() = default;
  explicit BanList(const std::vector<Ban>& bans);

  // What to tell them, if they are banned. A guest is player 0.
  std::optional<Refusal> check(const Ip& ip, PlayerNumber player) const;

  bool operator==(const BanList&) const = default;

 private:
  const Ban* find(const Ip& ip, PlayerNumber player) const;

  std::map<Subnet, Ban> ranges_;
  std::set<int> sizes_;  // of those, so that a look-up need not try each
  std::map<PlayerNumber, Ban> players_;
};

}  // namespace hopline::server
