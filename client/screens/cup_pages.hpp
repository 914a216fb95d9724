// What a cup shows between its races and after its last. Their callers add what to do next.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "client/screens/gestures.hpp"
#include "client/ui/page.hpp"
#include "client/ui/podium.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// Such as "Cup, race 2 of 5", for the race that comes next.
Text cup_progress(const CupView& cup);

// The standings, and the races to vote for. Someone with no seat has no `vote`.
Page vote_page(const CupView& cup, MemberId own, const Gestures& gestures,
               const std::function<void(std::size_t)>& vote);
bool has_voted(const CupView& cup, const Participant& player);

// The final standings, with everyone's award.
Page awards_page(const CupView& cup, MemberId own);
std::vector<Placed> places_in(const CupView& cup);

}  // namespace hopline::client
