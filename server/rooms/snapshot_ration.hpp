// Holds a race's small snapshots to 2 kB/s.
//
// By UDP each input is repeated until it is acknowledged, so a busy race on a long link makes large
// snapshots. It is then sent fewer. Nothing is lost by that, since the next has all that a skipped one would
// have had.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "common/protocol/allowance.hpp"
#include "common/protocol/frames.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

class SnapshotRation {
 public:
  bool has(Time now) const { return bytes_.has(now); }
  void spend(std::size_t frame_size, Time now) {
    bytes_.spend(now, static_cast<double>(std::min(frame_size + seal_size, dearest)));
  }

 private:
  // Snapshots grow during an outage, and its end must not be put off: the next is never more than 150 ms
  // away.
  static constexpr std::size_t dearest = 275;

  Allowance bytes_{925, 500ms};  // the rest is for pongs
};

}  // namespace hopline::server
