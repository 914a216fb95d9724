// Keeps the last moment of a close race, to show it again in slow motion.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>

#include "client/ui/crowd.hpp"
#include "client/ui/view.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// The first two are then no further apart than this.
inline constexpr Tick close_finish_ticks = 20;

// One serves one match. Of several close rounds, it keeps the last.
class PhotoFinish {
 public:
  // With the newest committed state, at least once for each.
  void film(const Simulation& state, Tick tick);

  // 0 if no finish was close.
  Duration length() const;
  // As it is that long after its beginning.
  void show(View& view, std::span<const Participant> players, Duration elapsed, Time now);

 private:
  struct Frame {
    Tick tick = 0;
    std::shared_ptr<const Simulation> state;
  };

  struct Finish {
    int round = 0;
    SeatId winner = 0;
    Tick margin = 0;
    Tick seen_at = 0;
  };

  static std::optional<Finish> close_finish_in(const Standings& standings, Tick tick);
  Text verdict(std::span<const Participant> players) const;

  std::deque<Frame> recent_;
  std::deque<Frame> clip_;
  std::optional<Finish> finish_;
  Crowd crowd_;
};

}  // namespace hopline::client
