// Whether a room's matches are really being played, judged by committed ticks and the wall clock alone. No
// pause, countdown or fresh start counts as play.
#pragma once

#include "common/sim/units.hpp"

namespace hopline::server {

class Pace {
 public:
  // A match begins, and has the benefit of the doubt for its countdown.
  void begin(Time now);
  // So many ticks have been committed since the last call.
  void advance(Tick ticks, Time now);

  // Of late, play has gone at half speed at least.
  bool is_kept() const { return is_kept_; }
  // When that was last so.
  Time kept_at() const { return kept_at_; }
  Time began_at() const { return began_at_; }

 private:
  Time began_at_;
  Time paid_until_;  // each tick buys a little time
  Time kept_at_;
  bool is_kept_ = false;
};

}  // namespace hopline::server
