// How much of something may be done now, when it is limited to a rate.
#pragma once

#include <algorithm>
#include <chrono>

#include "common/sim/units.hpp"

namespace hopline {

// A token bucket: it holds `size`, and takes `refill` to fill from empty.
class Allowance {
 public:
  Allowance(int size, Duration refill) : unit_(refill / size), refill_(refill) {}

  bool has(Time now) const { return full_at_ + unit_ <= now + refill_; }
  bool is_full(Time now) const { return full_at_ <= now; }

  // It stays as full as it was, in proportion.
  void resize(int size) { unit_ = refill_ / size; }

  // It may go into debt, so ask `has` first.
  void spend(Time now, double amount = 1) {
    full_at_ = std::max(full_at_, now) + std::chrono::duration_cast<Duration>(unit_ * amount);
  }

 private:
  Duration unit_;
  Duration refill_;
  Time full_at_;
};

}  // namespace hopline
