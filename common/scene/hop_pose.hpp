// How a frog seen from above sits, hops and cheers, in every game that has one.
#pragma once

#include "common/hopping/hop.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline {

float degrees_of(hopping::Direction facing);

inline void set_pose(Sprite& body, CharacterPose pose) { body.pose = static_cast<int>(pose); }

// `age` is the ticks since it landed. The body must have its seat.
void pose_sitting(Sprite& body, Tick age, Tick now);

// Takes the body from where it is towards `to`, `age` ticks into the hop. Returns how high it is, from 0
// to 1.
float pose_hopping(Sprite& body, Point to, Tick age, Tick duration = hopping::hop_ticks);

// Returns how high it has bounced, from 0 to 1.
float pose_cheering(Sprite& body, Tick now);

}  // namespace hopline
