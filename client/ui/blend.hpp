// Makes the scene that is shown out of the scenes that a game draws: between two ticks, and from two
// timelines.
#pragma once

#include <deque>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "common/scene/scene.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// `fraction` of the way from one state to another, `ticks` later.
Scene draw_between(const Simulation& from, const Simulation& to, Tick ticks, float fraction,
                   const Viewer& viewer);

// Puts rivals from the committed timeline into the predicted scene. They trail its traffic, so they are
// translucent, and a rider is moved to where its carrier is now. Where the view scrolls, each keeps its place
// on the course.
class RivalMerger {
 public:
  void merge(Scene& predicted, Scene committed, SeatId own, Time now);

 private:
  float eased_shift(SpriteId id, float wanted, float easing) const;

  std::unordered_map<SpriteId, float> shifts_;  // eased, so that a hop between carriers shows no jump
  Time merged_at_;
};

// Lets each cue through once, however often rollbacks and frames draw it.
class CueFilter {
 public:
  void keep_new(std::vector<Cue>& cues);

 private:
  std::deque<std::tuple<const CueKind*, std::optional<SeatId>, Tick, int>> played_;
};

}  // namespace hopline::client
