// Where a game alone is played: on the page's own server if that could rank it, and otherwise on this device.
#pragma once

#include <cstdint>

#include "client/platform/servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "common/protocol/messages.hpp"

namespace hopline::client {

inline constexpr std::uint8_t practice_bots = 3;

struct AloneNeeds {
  Navigator& navigator;
  Servers& servers;
  const Preferences& preferences;
};

// Bots are the rivals, if its mode has any.
Join with_bots(Join join);

// Both tell the player if the game will not be ranked. `day` is a past daily course's, or 0.
Destination destination_alone(const AloneNeeds& needs, const Join& join);
Destination local_destination(const AloneNeeds& needs, std::uint64_t day = 0);

}  // namespace hopline::client
