// Smooths a noisy measurement.
#pragma once

#include "common/sim/units.hpp"

namespace hopline::client {

// The average after one more sample, which counts as one in `window`.
constexpr Duration moving_average(Duration average, Duration sample, int window) {
  return average + (sample - average) / window;
}

}  // namespace hopline::client
