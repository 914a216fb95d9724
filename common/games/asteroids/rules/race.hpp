// The race of Asteroids: the most rocks broken in a minute and a half, however often the ship is wrecked.
#pragma once

#include "common/codec/packed.hpp"
#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::asteroids {

inline constexpr Tick repair_ticks = 2 * ticks_per_second;

struct Race {
  using World = PlainWorld;

  struct Copy : State {
    Tick repairing = 0;  // counts down

    void serialize(auto& archive) {
      State::serialize(archive);
      packed(archive, digit(repairing, 0, repair_ticks));
    }
  };

  class Pilot {
   public:
    SeatInput decide(const World& world, const State& state, const Quirks& quirks);

   private:
    SeatInput input_;
  };

  static constexpr RaceTerms terms{.measure = Measure::points, .limit = 90 * ticks_per_second, .shield = 90};

  static Copy start(const World& world) { return {Asteroids::start(world)}; }
  static void play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input);
  static bool valid(const World& /*world*/, const Copy& /*copy*/) { return true; }
  static Showing showing(const World& world, const Copy& copy);
};

}  // namespace hopline::asteroids
