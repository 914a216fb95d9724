// Makes the panes of a split screen out of scenes that were drawn for a whole one.
#pragma once

#include "client/netcode/live_match.hpp"
#include "client/ui/view.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// It is `own`'s, and shows `followed`.
void fit_to_pane(Pane& pane, const LiveMatch& match, SeatId own, SeatId followed);

// Moves what all the panes have in common, such as the clock and the countdown, to the view itself.
void share_between_panes(View& view);

}  // namespace hopline::client
