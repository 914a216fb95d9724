// The line of JSON that says how a match went for one seat or spectator.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// What brought most of the snapshots.
enum class Carriage : std::uint8_t { tcp, udp, websocket };

// How the connection fared. A replay has none.
struct LinkReport {
  Carriage carriage = Carriage::tcp;
  int corrections = 0;
  int reconnects = 0;
};

// `state` is the last committed one, at `ticks`. A spectator has no seat, and is given the best score.
std::string result_line(const Simulation& state, Tick ticks, std::string_view room,
                        std::optional<SeatId> seat, const std::optional<LinkReport>& link);

}  // namespace hopline::client
