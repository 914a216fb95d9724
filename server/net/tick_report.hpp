// What a server says of each tick, for its metrics.
#pragma once

#include <cstdint>

#include "common/sim/units.hpp"

namespace hopline::server {

// UDP datagrams since the server's start.
struct PacketCounts {
  std::uint64_t received = 0;
  std::uint64_t rejected = 0;
  std::uint64_t sent = 0;
  std::uint64_t bytes_received = 0;
  std::uint64_t bytes_sent = 0;
};

struct TickReport {
  Time now;
  Duration lateness{};  // how long after its time it began
  Duration length{};
  PacketCounts packets;
};

}  // namespace hopline::server
