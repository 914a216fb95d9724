// A player in a room, as a cup knows them.
#pragma once

#include <cstdint>

#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"

namespace hopline::server {

// It counts up in a room, from 1, and lasts through a change of name or of seat.
using PlayerId = std::uint32_t;

struct Contestant {
  PlayerId id = 0;
  MemberId member = 0;  // 0 while their place is only held
  Participant player;
};

}  // namespace hopline::server
