// How long after its time a match commits a tick. If each were committed as soon as it could be, one slow
// seat would make the rivals stutter for everyone. So the delay is steady: it rises at once, and falls
// slowly.
#pragma once

#include <algorithm>
#include <chrono>

#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

class CommitDelay {
 public:
  Duration length() const { return length_; }

  // The match has had to wait for a tick that was due so long ago.
  void rise_to(Duration lateness) { length_ = std::clamp(lateness, length_, input_deadline); }

  // It does not fall below `least`.
  void fall(Duration least, Time now) {
    const Duration fallen = length_ - (now - fell_at_) / slowness;
    length_ = std::max(fallen, std::min(least, length_));
    fell_at_ = now;
  }

  void clear() { length_ = {}; }

 private:
  // It falls by 5 ms a second. So a seat that fails every half minute costs the others no more than a client
  // can hide.
  static constexpr int slowness = 200;

  Duration length_{};
  Time fell_at_;
};

}  // namespace hopline::server
