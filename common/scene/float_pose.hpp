// Which of their four poses a river's creatures are in.
#pragma once

#include "common/hopping/lane.hpp"
#include "common/scene/animation.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// Two poses of bubbles as a warning, one just below the surface, and one out of reach.
inline int diving_pose(const hopping::Thing& divers, Tick now) {
  const Tick clock = divers.dive_clock(now);
  if (clock < hopping::dive_sinking) return animation_frame(clock, 7, 2);
  return divers.submerged(now) ? 3 : 2;
}

// Of the one in `slot`. While they dive, it is a pose of another sprite.
inline int turtle_pose(const hopping::Thing& turtles, int slot, Tick now) {
  if (turtles.is_diving(now)) return diving_pose(turtles, now);

  constexpr Tick stroke_ticks = 9;  // each paddles a stroke ahead of its neighbour
  return animation_frame(now + turtles.dive_offset + slot * stroke_ticks, stroke_ticks, 4);
}

inline int crocodile_pose(const hopping::Thing& crocodile, Tick now) {
  return animation_frame(now + crocodile.start, 11, 4);
}

}  // namespace hopline
