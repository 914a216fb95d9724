// What a host may choose for a room to play, and what is said to those whose releases lack it.
#pragma once

#include <optional>
#include <string>

#include "common/games/list.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {

struct Programme {
  GameChoice choice;  // by its newest rules
  int cup_races = 0;

  bool suits(const Member& member) const;
};

// Nothing, if no room can change to that.
std::optional<Programme> programme_of(const ChooseGame& wish);

Refusal left_out_refusal(const Programme& programme, const Peer& peer, const std::string& room);
Refusal lacks_cups_refusal(const Peer& peer, const std::string& room);

}  // namespace hopline::server
