// Decides when a lobby's match begins, such that nobody can hold it up for good.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {

class Starter {
 public:
  static constexpr Duration patience = 60s;           // once anyone is ready, or has voted
  static constexpr Duration majority_patience = 20s;  // once most are
  static constexpr Duration gathering_time = 15s;     // for a crowd

  // With `start_at` not 0, the first match begins as soon as so many seats are present.
  Starter(std::size_t start_at, bool is_private) : start_at_(start_at), is_private_(is_private) {}

  // Sets or clears the deadline by who is ready now. The roster has enough for a match.
  void review(const Roster& roster, const ModeInfo& mode, bool has_votes, Time now);
  bool is_due(Time now) const { return deadline_ && now >= *deadline_; }
  void call_off() { deadline_.reset(); }
  void start_soon() { start_at_ = 1; }
  void started();

  std::optional<std::uint8_t> seconds_left(Time now) const;

 private:
  friend struct ParcelFormat;

  std::optional<Duration> longest_wait(const Roster& roster, const ModeInfo& mode, bool has_votes) const;
  bool waits_for_friends(const Roster& roster) const;

  std::size_t start_at_;
  bool is_private_;
  std::optional<Time> deadline_;
};

}  // namespace hopline::server
