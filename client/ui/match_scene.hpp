// Draws a live match: the player's own part as it is predicted, and rivals as they are committed.
#pragma once

#include <memory>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/ui/blend.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// For a spectator, or a replay.
Viewer watcher_of(const std::vector<Participant>& players, SeatId followed);

// One serves one match.
class MatchScene {
 public:
  // With only the cues that have not been in an earlier frame. A player always follows their own seat.
  Scene frame(const LiveMatch& match, SeatId followed, Marks marks, Time now);

 private:
  Scene draw_predicted(const LiveMatch& match, Viewer viewer);

  std::unique_ptr<Simulation> next_;  // the predicted state one tick on
  RivalMerger merger_;
  CueFilter cues_;
};

}  // namespace hopline::client
