// Whether a seat is worth waiting for.
#pragma once

#include <chrono>
#include <optional>

#include "common/sim/units.hpp"

namespace hopline::server {

class Reputation {
 public:
  // It has missed twice in a short time, and has not been steady since.
  bool is_shaky(Time now) const { return now < shaky_until_; }

  void miss(Time now) {
    if (is_shaky(now) || (missed_at_ && now - *missed_at_ <= memory)) shaky_until_ = Time::max();
    missed_at_ = now;
  }

  // Time spent away is not time spent steady.
  void come_back(Time now) {
    if (is_shaky(now)) shaky_until_ = now + probation;
  }

 private:
  static constexpr Duration memory = 10s;
  static constexpr Duration probation = 15s;

  Time shaky_until_;
  std::optional<Time> missed_at_;
};

}  // namespace hopline::server
