// The time of the latest frame, for what happens between two updates. Screens read no other clock.
#pragma once

#include "common/sim/units.hpp"

namespace hopline::client {

class FrameClock {
 public:
  explicit FrameClock(Time start) : start_(start), now_(start) {}

  Time now() const { return now_; }
  Duration since_start() const { return now_ - start_; }

  void advance_to(Time now) { now_ = now; }

 private:
  Time start_;
  Time now_;
};

}  // namespace hopline::client
