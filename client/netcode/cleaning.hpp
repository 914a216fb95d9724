// A server's text is no more to be trusted than a player's. These make each message safe to show.
#pragma once

#include <string>
#include <string_view>

#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"

namespace hopline::client {

// A host or a link.
std::string cleaned_address(std::string_view address);

Whereabouts cleaned(Whereabouts given);
Refusal cleaned(Refusal refusal);
RoomView cleaned(RoomView view);
WouldLeaveOut cleaned(WouldLeaveOut warning);
MatchStart cleaned(MatchStart start);
RoomList cleaned(RoomList list);
Boards cleaned(Boards boards);

}  // namespace hopline::client
