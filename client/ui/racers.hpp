// A match's standings, as a view shows them.
#pragma once

#include <vector>

#include "client/ui/view.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// A match of one has no racers.
void show_racers(const std::vector<Participant>& players, const Standings& standings, SeatId followed,
                 View& view);

}  // namespace hopline::client
