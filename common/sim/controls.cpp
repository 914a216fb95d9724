#include "common/sim/controls.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"

namespace hopline {
namespace {

// One for the ticks, three for the buttons and one to say whether there is an aim.
constexpr std::size_t bytes_without_aim = 5;
constexpr std::size_t bytes_of_aim = 4;

Aim held_to_canvas(Aim aim) {
  return {std::clamp<std::int16_t>(aim.x, 0, canvas_size.x),
          std::clamp<std::int16_t>(aim.y, 0, canvas_size.y)};
}

}  // namespace

SeatInput Controls::read(SeatInput input) const {
  trim(input);
  return input;
}

void Controls::trim(SeatInput& input) const {
  input.held = input.held & held;
  input.pressed = input.pressed & pressed;

  if (!aims || !input.pressed.any()) input.aim.reset();
  if (input.aim) input.aim = held_to_canvas(*input.aim);
}

std::size_t Controls::most_bytes_a_run() const { return bytes_without_aim + (aims ? bytes_of_aim : 0); }

}  // namespace hopline
