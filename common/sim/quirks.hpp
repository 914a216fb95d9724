// What tells one bot from another in a race, where all have the same game before them.
#pragma once

#include <cstdint>

#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {

class Quirks {
 public:
  Quirks(std::uint64_t seed, SeatId seat, Skill skill) : luck_(Random(~seed).branch(seat)), skill_(skill) {}

  Skill skill() const { return skill_; }
  // This bot's own numbers, the same for the same purpose.
  Random random(int purpose) const { return luck_.branch(purpose); }

  // Its mind wanders in `percent` of all seconds, for up to `longest` of that second.
  bool is_distracted(Tick now, int percent, Tick longest) const {
    Random second = luck_.branch(-1).branch(now / ticks_per_second);
    if (!second.chance(percent)) return false;

    const Tick length = second.between(longest / 3, longest);
    const Tick into_lapse = now % ticks_per_second - second.between(0, ticks_per_second - length);
    return into_lapse >= 0 && into_lapse < length;
  }

 private:
  Random luck_;
  Skill skill_;
};

}  // namespace hopline
