// The player's clock, which runs far enough ahead of the room's for input to get there in time.
#pragma once

#include <chrono>

#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class LeadClock {
 public:
  bool is_set() const { return is_set_; }
  // What it has learnt of the link's jitter is kept.
  void unset() { is_set_ = false; }

  // Outright, from a snapshot that has just come.
  void set(const SnapshotHead& snapshot, Duration round_trip, Time now);

  // Before any input has been timed: a snapshot that was held up sets the clock behind, so a quicker one
  // corrects it.
  void refine(const SnapshotHead& snapshot, Duration round_trip, Time now);

  // Gently, by running a little fast or slow, so that the picture never jumps.
  void steer(Duration early, Time now);

  // In ticks.
  double read(Time now) const { return position_ + rate_ * ticks_in(now - at_); }

  // How early input has been arriving.
  Duration lead() const { return early_; }

 private:
  Duration wanted_lead() const;

  bool is_set_ = false;
  double position_ = 0;
  Time at_;
  double rate_ = 1;
  Duration early_{};
  Duration jitter_ = 10ms;
};

}  // namespace hopline::client
