// Watches the records for what `admin` and other servers have written, and the rooms must hear of.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/messages.hpp"
#include "server/records/name_list.hpp"
#include "server/records/orders.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/bans.hpp"

namespace hopline::server {

// What the rooms need from the records.
struct Bulletin {
  BanList bans;
  Boards boards;
  std::shared_ptr<const NameList> names;
};

class Lookout {
 public:
  explicit Lookout(bool is_shared) : is_shared_(is_shared) {}

  // Nothing if the last one still holds.
  std::optional<Bulletin> new_bulletin(Store& store, WallTime now);
  std::vector<HostOrder> new_orders(Store& store, WallTime now);

  // The next bulletin has fresh boards.
  void note_own_matches() { next_boards_ = {}; }

 private:
  bool is_shared_;

  // Of the last bulletin.
  std::optional<std::pair<std::int64_t, std::uint64_t>> edition_and_day_;
  std::string first_ban_ends_;  // empty if none does
  Boards boards_;

  WallTime next_boards_;
  std::set<std::int64_t> orders_seen_;
};

}  // namespace hopline::server
