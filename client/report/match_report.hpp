// How a session's match has gone, as lines of JSON.
#pragma once

#include <string>
#include <string_view>

#include "client/netcode/live_match.hpp"
#include "client/report/result_line.hpp"

namespace hopline::client {

// One for each of its seats, or one for a spectator. The last has no line end.
std::string result_lines(const LiveMatch& match, std::string_view room, Carriage carriage, int reconnects);

}  // namespace hopline::client
