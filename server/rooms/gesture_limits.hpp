// How many emotes, and hops on the pond, are passed on: for each seat, and for a room as a whole.
#pragma once

#include <chrono>
#include <cstddef>
#include <vector>

#include "common/protocol/allowance.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

// Emotes that are sent at the right pace may arrive a little closer together.
inline constexpr Duration emote_slack = 200ms;

struct SeatGestures {
  Allowance emotes{emotes_in_a_burst, (emote_interval - emote_slack) * emotes_in_a_burst};
  Allowance spots{10, 1s};
};

// Those of one connection's seats. Most connections never make a gesture, and hold none.
class GestureLimits {
 public:
  SeatGestures& of(std::size_t own_seat) {
    if (own_seat >= seats_.size()) seats_.resize(own_seat + 1);
    return seats_[own_seat];
  }

 private:
  std::vector<SeatGestures> seats_;
};

// The players' are a little above what eight seats may do. They hold back a crowd, and whoever connects anew.
struct RoomGestures {
  SeatGestures players{.emotes = {30, 6s}, .spots = {100, 1s}};
  Allowance spectators_emotes{6, 3s};
  // Counts each copy, since a thousand spectators would make a pond dearer than a match.
  Allowance spots_for_spectators{2000, 1s};
};

}  // namespace hopline::server
