// Small formulas of movement that the games' looks share.
#pragma once

#include "common/sim/units.hpp"

namespace hopline {

// Which of `frames` is on show, in a loop that holds each for `ticks_each`.
constexpr int animation_frame(Tick clock, Tick ticks_each, int frames) { return clock / ticks_each % frames; }

// The height of a throw: from 0 up to 1 and back, as `done` goes from 0 to 1.
constexpr float arc(float done) { return 4 * done * (1 - done); }

}  // namespace hopline
