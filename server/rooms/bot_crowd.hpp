// The bots that fill a match for a crowd. They are no members of its room, and last for that match alone.
#pragma once

#include <cstddef>
#include <vector>

#include "common/protocol/entropy.hpp"
#include "server/rooms/match.hpp"

namespace hopline::server {

// However few they are, their skills run from poor to good.
void fill_with_bots(std::vector<Entrant>& entrants, std::size_t seats, Entropy& entropy);

}  // namespace hopline::server
