// Chooses whom a spectator follows, when they leave that to the game.
#pragma once

#include <optional>
#include <span>

#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Director {
 public:
  SeatId choose(const Standings& standings, std::span<const SeatId> bots, Time now);

 private:
  void follow_leader(const Standings& standings, Time now);
  void follow_knockout(const Standings& standings, std::span<const SeatId> bots, Time now);

  SeatId followed_ = 0;
  std::optional<Time> cut_at_;   // when it was chosen
  std::optional<Time> went_at_;  // when it went out, or finished
};

}  // namespace hopline::client
