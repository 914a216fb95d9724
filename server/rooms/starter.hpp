// Decides when a lobby's match begins, such that nobody can hold it up for good.
#pragma once

#include "server/rooms/roster.hpp"

namespace hopline::server {

class Starter {
 public:
  static constexpr Duration patience = 60s;           // once anyone is ready
  static constexpr Duration majority_patience = 20s;  // once most are

  // With `start_at` not 0, the first match begins as soon as so many are present.
  Starter(std::size_t fewest, std::size_t start_at) : fewest_(fewest), start_at_(start_at) {}

  bool has_enough(const Roster& roster) const { return present(roster) >= fewest_; }
  bool is_due(const Roster& roster, Time now);
  void started();

  std::optional<std::uint8_t> seconds_left(Time now) const;

 private:
  static std::size_t present(const Roster& roster) { return roster.size() - roster.count(&Member::is_held); }

  std::size_t fewest_;
  std::size_t start_at_;
  std::optional<Time> deadline_;
};

}  // namespace hopline::server
