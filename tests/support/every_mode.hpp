// What tests need in order to hold for every game in the list.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/games/list.hpp"
#include "common/protocol/frames.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::test {

// Each mode of each rule set of each game, with all its seats. A dozen stand for a crowd.
inline std::vector<Setup> every_setup(std::uint64_t seed, std::size_t most_seats = 12) {
  std::vector<Setup> setups;
  for (const Game* game : games()) {
    for (const RuleSet& rules : game->rule_sets) {
      for (const ModeInfo& mode : rules.modes) {
        setups.push_back(usual_setup({game, &rules, &mode}, seed));
        setups.back().seats = std::min(mode.most_seats, most_seats);
      }
    }
  }
  return setups;
}

// With room for the rest of a snapshot, and for the seal.
inline bool fits_a_datagram(ByteView state) { return state.size() + 100 <= largest_datagram; }

// A simulation with a pilot in each seat.
struct PilotedGame {
  explicit PilotedGame(const Setup& setup, Skill skill = Skill::expert)
      : simulation(start_simulation(setup)) {
    for (SeatId seat = 0; seat < setup.seats; ++seat) pilots.push_back(simulation->pilot(seat, skill));
  }

  std::vector<SeatInput> decide() const {
    std::vector<SeatInput> inputs;
    inputs.reserve(pilots.size());
    for (const auto& pilot : pilots) inputs.push_back(pilot->decide(*simulation, tick));
    return inputs;
  }

  void step(const std::vector<SeatInput>& inputs) {
    simulation->step(inputs);
    ++tick;
  }

  void run(Tick until) {
    while (tick < until && !simulation->finished()) step(decide());
  }

  std::unique_ptr<Simulation> simulation;
  std::vector<std::unique_ptr<Controller>> pilots;
  Tick tick = 0;
};

}  // namespace hopline::test
