// A replay that can be shown at any moment, forwards or back: for the viewer, and as a ghost.
#pragma once

#include <optional>
#include <vector>

#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class ReplayPlayer {
 public:
  // Throws if the replay does not match its own hashes.
  explicit ReplayPlayer(Replay replay);
  ReplayPlayer(const ReplayPlayer&) = delete;
  ReplayPlayer& operator=(const ReplayPlayer&) = delete;

  const Replay& replay() const { return replay_; }

  // `position` is in ticks, and may lie between two.
  Scene draw(double position, SeatId followed);
  // As of the last `draw`.
  Standings standings() const { return cursor_.simulation().standings(); }

  // Adds the replay's player to a scene of the same moment, while both are on the same level. Returns its
  // name and its score so far, and a place for them.
  std::optional<Label> add_ghost(Scene& scene, double position);

 private:
  void go_to(Tick tick);

  Replay replay_;
  std::vector<ReplayCursor> bookmarks_;
  std::optional<Tick> waited_;  // before its run began; found when it is first a ghost
  ReplayCursor cursor_;
};

inline bool can_be_ghost(const Setup& setup) { return setup.seats == 1; }

}  // namespace hopline::client
