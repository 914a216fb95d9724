// Whether a match was played in one go. It goes by when ticks were committed, and by nothing that a client
// says, so a pause, a stall and inputs that are held back all count alike.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>

#include "common/protocol/players.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

enum class Flow : std::uint8_t { steady, stopped_often, too_slow };

class Standstills {
 public:
  // So many ticks have just been committed.
  void advance(Tick ticks, Time now) {
    if (ticks == 0) return;

    const Duration gap = now - moved_at_.value_or(now);
    if (gap > shortest) ++count_;
    longest_ = std::max(longest_, gap);

    elapsed_ += gap;
    played_ += ticks;
    moved_at_ = now;
  }

  // The longest is left out of the time, so that one outage costs nothing.
  Flow flow() const {
    if (count_ > most_standstills) return Flow::stopped_often;
    return elapsed_ - longest_ > 2 * duration_of(played_) + slack ? Flow::too_slow : Flow::steady;
  }

 private:
  // No match waits this long for a late input without starting its clock again.
  static constexpr Duration shortest = input_deadline + 200ms;

  // A second short pause, with its countdown, in however short a run.
  static constexpr Duration slack = countdown + 2s;

  std::optional<Time> moved_at_;
  Duration elapsed_{};
  Duration longest_{};
  Tick played_ = 0;
  int count_ = 0;
};

}  // namespace hopline::server
