// A match's standings, as a view shows them.
#pragma once

#include <optional>
#include <span>

#include "client/ui/view.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// It has nothing more to play in this round.
inline bool is_through(const Standing& standing) {
  return standing.round_time || standing.is_done || standing.left;
}

// A match of one has no racers.
void show_racers(std::span<const Participant> players, const Standings& standings,
                 std::optional<SeatId> followed, FieldView& view);

}  // namespace hopline::client
