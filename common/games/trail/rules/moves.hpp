// The inputs of one step of a race: every seat's, or in a prediction only one's.
#pragma once

#include <span>

#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

struct Moves {
  std::span<const SeatInput> inputs;
  SeatId first = 0;

  SeatId end() const { return first + inputs.size(); }
  bool has(SeatId seat) const { return first <= seat && seat < end(); }
  const SeatInput& of(SeatId seat) const { return inputs[seat - first]; }
};

}  // namespace hopline::trail
