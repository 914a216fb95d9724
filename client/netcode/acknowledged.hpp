// How far the server has a seat's inputs, and whether it should have had more by now.
#pragma once

#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Acknowledged {
 public:
  // The first that the server lacks.
  Tick tick() const { return tick_; }
  bool is_overdue(Time now) const { return now - progress_at_ > overdue_after; }

  void move_to(Tick tick, Time now) {
    if (tick != tick_) progress_at_ = now;
    tick_ = tick;
  }

  // Nothing is late while the server has all that there is.
  void note_played(Tick end, Time now) {
    if (tick_ >= end) progress_at_ = now;
  }

 private:
  Tick tick_ = 0;
  Time progress_at_;
};

}  // namespace hopline::client
