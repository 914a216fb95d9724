// The part of a seat's input that a rule set reads. Only that is committed, which keeps replays small.
#pragma once

#include <cstddef>

#include "common/sim/input.hpp"

namespace hopline {

inline constexpr Buttons direction_buttons =
    Buttons::of(Button::up, Button::down, Button::left, Button::right);
inline constexpr Buttons all_buttons = direction_buttons | Buttons::of(Button::primary, Button::secondary);

// By default, everything.
struct Controls {
  Buttons held = all_buttons;
  Buttons pressed = all_buttons;
  bool aims = true;  // a press may have an aim, which the rules hold to the canvas

  // The rules cannot tell it from `input`.
  SeatInput read(SeatInput input) const;
  // The same, in place.
  void trim(SeatInput& input) const;

  // In a replay file, of a run under 128 ticks whose input has been through `read`.
  std::size_t most_bytes_a_run() const;
};

}  // namespace hopline
