// Those whom quick match had already sent here when it moved on to another server. They wait a moment for
// each other, so that only the few who make no whole lobby have to connect once more.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// Names one request, which may be over by the time that there is news of it.
struct Ticket {
  PeerId peer = 0;
  std::uint32_t errand = 0;
};

// About what the next connection would take.
inline constexpr Duration overflow_patience = 250ms;

class Overflow {
 public:
  struct Waiter {
    Ticket ticket;
    int seats = 0;
  };

  struct Party {
    int seats() const;
    std::vector<Ticket> tickets() const;

    std::vector<Waiter> waiters;
    ServerCard next;  // where quick match is now
    Time leaves_at;
  };

  // Returns all who have that wish once they fill a lobby, and until then nobody.
  std::vector<Ticket> add(Ticket ticket, const Wish& wish, const ServerCard& next, Time now);
  // If it is waiting.
  void remove(PeerId peer);
  std::vector<Party> take_overdue(Time now);

 private:
  std::map<std::string, Party> parties_;  // by wish
};

}  // namespace hopline::server
