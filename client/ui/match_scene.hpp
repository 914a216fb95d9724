// Draws a live match: the player's own part as it is predicted, and rivals as they are committed.
#pragma once

#include <memory>
#include <span>

#include "client/netcode/live_match.hpp"
#include "client/ui/blend.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// For a spectator, or a replay.
Viewer watcher_of(std::span<const Participant> players, SeatId followed);

// One serves one match.
class MatchScene {
 public:
  // With only the cues that have not been in an earlier frame. A seat of this connection is predicted.
  Scene frame(const LiveMatch& match, SeatId followed, Marks marks, Time now);
  // The same for a field that all of this connection's seats share.
  Scene shared_frame(const LiveMatch& match, Time now);

 private:
  Scene draw_with_rivals(const LiveMatch& match, const Viewer& viewer, Time now);
  Scene draw_predicted(const LiveMatch& match, Viewer viewer);
  void finish(Scene& scene, const LiveMatch& match, Time now);

  std::unique_ptr<Simulation> next_;  // the predicted state one tick on
  RivalMerger merger_;
  CueFilter cues_;
};

}  // namespace hopline::client
