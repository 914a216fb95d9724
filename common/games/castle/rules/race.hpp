// The race of Castle: the first at the castle, or the furthest after three minutes, with unlimited lives.
#pragma once

#include <optional>

#include "common/codec/packed.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/pilot.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {

struct Race {
  using World = castle::World;

  struct Copy : State {
    Xy footing;        // where the hero last stood
    int furthest = 0;  // that it has come, which no death takes back

    void serialize(auto& archive) {
      State::serialize(archive);
      packed(archive, x_digit(footing.x), y_digit(footing.y), x_digit(furthest));
    }
  };

  class Pilot {
   public:
    SeatInput decide(const World& world, const State& state, const Quirks& quirks);

   private:
    std::optional<castle::Pilot> planner_;
  };

  // The hero has a shield of its own.
  static constexpr RaceTerms terms{.measure = Measure::steps, .limit = 180 * ticks_per_second, .goal = 100};

  static Copy start(const World& world);
  static void play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input);
  static bool valid(const World& world, const Copy& copy);
  static Showing showing(const World& world, const Copy& copy);
};

}  // namespace hopline::castle
