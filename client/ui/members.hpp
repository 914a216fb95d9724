// Who sits where in a room.
#pragma once

#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"

namespace hopline::client {

// One for each of its seats.
inline std::vector<Participant> players_of(const MemberView& member) {
  if (member.is_television) return {};

  std::vector players{member.player};
  players.insert(players.end(), member.companions.begin(), member.companions.end());
  return players;
}

}  // namespace hopline::client
