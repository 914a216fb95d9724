// Plays Castle by trying moves on copies of the state, the keenest first, until some leave it alive.
#pragma once

#include <cstdint>
#include <deque>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {

// Each begins and ends on the ground.
enum class Move : std::uint8_t { walk, leap, late_leap, wait, hop, retreat, leap_back };

class Pilot {
 public:
  Pilot(SeatId /*seat*/, Skill skill) : Pilot(by_skill(skill, 12, 45, 110), 1500) {}
  // `most_tries` bounds the time that one plan can take.
  Pilot(Tick foresight, int most_tries) : foresight_(foresight), most_tries_(most_tries) {}

  SeatInput decide(const World& world, const State& state);

 private:
  // One tick of a plan.
  struct Step {
    Xy from;
    SeatInput input;
  };

  bool needs_a_new_plan(const Hero& hero) const;
  bool extend_plan(const World& world, const State& state);
  bool try_move(const World& world, State& state, Move move);

  Tick foresight_;
  int most_tries_;
  int tries_left_ = 0;
  std::deque<Step> plan_;
};

}  // namespace hopline::castle
