// Royales on the simulated network.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

#include "client/netcode/session.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/fingers.hpp"
#include "common/sim/units.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {

inline Join royale_join(std::uint8_t start_at, std::uint64_t seed = 1) {
  return {.intent = Intent::join_or_make,
          .room = "CROWD",
          .game = "trail",
          .mode = "royale",
          .seed = seed,
          .start_at = start_at};
}

inline client::SessionPlan as_a_person() { return {.make_controller = model_of_a_person}; }

inline std::vector<Client*> fill_room(Network& network, const Join& join,
                                      const std::function<Link(int)>& link_of,
                                      const client::SessionPlan& plan = as_a_person()) {
  std::vector<Client*> clients;
  clients.reserve(join.start_at);
  for (int seat = 0; seat < int{join.start_at}; ++seat)
    clients.push_back(&network.add(join, link_of(seat), plan));
  return clients;
}

// It looks only now and then, since a crowd makes millions of events.
inline bool run_until_all_finish(Network& network, const std::vector<Client*>& clients) {
  for (int second = 0; second < 600; ++second) {
    if (std::ranges::all_of(clients, &Client::has_finished)) return true;
    network.run_for(1s);
  }
  return false;
}

}  // namespace hopline::test
