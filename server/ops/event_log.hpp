// What happens to players, as fields in the log, so that a complaint can be settled afterwards.
#pragma once

#include <string_view>

#include "common/protocol/players.hpp"
#include "server/records/orders.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

void log_happening(std::string_view event, const Peer& peer, std::string_view detail);
void log_match_end(const FinishedMatch& match);
void log_ranking(PeerId connection, const Ranked& ranked);
void log_order(const HostOrder& order);

}  // namespace hopline::server
