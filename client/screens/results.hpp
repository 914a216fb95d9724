// The pages that say how a game, a round or a match ended. Their callers add what to do next.
#pragma once

#include <optional>
#include <vector>

#include "client/ui/page.hpp"
#include "client/ui/podium.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

Page solo_end_page(const Participant& player, const Standing& standing, const Outcome& outcome, bool own);
Page round_page(const std::vector<Participant>& players, const Standings& standings,
                std::optional<SeatId> own);
Page podium_page(const std::vector<Participant>& players, const Standings& standings,
                 std::optional<SeatId> own);
// For a seat that is out of a knockout, while that goes on.
Page out_page(const Standings& standings, SeatId own);

// The winner first. A podium has room for only the first few of a crowd.
std::vector<Row> all_places(const std::vector<Participant>& players, const Standings& standings,
                            std::optional<SeatId> own);
std::vector<Placed> places_in(const std::vector<Participant>& players, const Standings& standings);
// Cuts a long table down to the first few, and the highlighted one.
void keep_first_and_own(std::vector<Row>& rows);

Text points_text(int points);
Text gain_text(int points);

}  // namespace hopline::client
