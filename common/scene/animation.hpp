// Small formulas of movement that the games' looks share.
#pragma once

#include <algorithm>
#include <cmath>

#include "common/sim/units.hpp"

namespace hopline {

// Which of `frames` is on show, in a loop that holds each for `ticks_each`.
constexpr int animation_frame(Tick clock, Tick ticks_each, int frames) { return clock / ticks_each % frames; }

// From 0 to 1, and no further.
constexpr float share_of(Tick ticks, Tick whole) {
  return std::clamp(static_cast<float>(ticks) / static_cast<float>(whole), 0.0F, 1.0F);
}

// From -1 to 1 and back every `period` ticks.
inline float wave(Tick now, Tick period) {
  constexpr float full_turn = 6.2832F;
  return std::sin(full_turn * static_cast<float>(now % period) / static_cast<float>(period));
}

// The height of a throw: from 0 up to 1 and back, as `done` goes from 0 to 1.
constexpr float arc(float done) { return 4 * done * (1 - done); }

}  // namespace hopline
