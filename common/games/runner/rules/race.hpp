// The race of Runner: the furthest on one life, within two minutes.
#pragma once

#include "common/codec/packed.hpp"
#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {

inline constexpr int metre = 64 * pixel;
inline constexpr Tick race_ticks = 120 * ticks_per_second;

// Of a runner that is never out of play.
constexpr int metres_in(Tick ticks) {
  int distance = 0;
  for (Tick tick = 1; tick <= ticks; ++tick) distance += speed_at(tick);
  return distance / metre;
}

struct Race {
  using World = PlainWorld;

  // The course passes everyone alike, but counts only for a runner that is in play.
  struct Copy : State {
    int distance = 0;

    int metres() const { return distance / metre; }

    void serialize(auto& archive) {
      State::serialize(archive);
      packed(archive, digit(distance, 0, last_tick * top_speed));
    }
  };

  struct Pilot {
    static SeatInput decide(const World& world, const State& state, const Quirks& quirks);
  };

  static constexpr RaceTerms terms{
      .measure = Measure::metres, .limit = race_ticks, .goal = metres_in(race_ticks), .shield = 60};

  static Copy start(const World& world) { return {Runner::start(world)}; }
  static void play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input);
  static bool valid(const World& world, const Copy& copy);
  static Showing showing(const World& world, const Copy& copy);
};

}  // namespace hopline::runner
