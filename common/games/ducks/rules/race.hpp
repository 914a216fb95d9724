// The race of Ducks: the most points in a minute, from ducks that come and go by a timetable.
#pragma once

#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::ducks {

inline constexpr int ducks_a_race = 18;
// Each duck has a turn of this length. It rises a little way into it, and flies off if it is not hit in time.
inline constexpr Tick turn_ticks = 200;
inline constexpr Tick rises_after = 10;
inline constexpr Tick flight_ticks = 135;

// From 1.
constexpr int duck_number(Tick now) { return now / turn_ticks + 1; }

struct Race {
  using World = PlainWorld;
  using Copy = State;

  struct Pilot {
    static SeatInput decide(const World& world, const State& state, const Quirks& quirks);
  };

  static constexpr RaceTerms terms{.measure = Measure::points, .limit = ducks_a_race * turn_ticks};

  static Copy start(const World& world) { return Ducks::start(world); }
  static void play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input);
  static bool valid(const World& world, const Copy& copy) { return Ducks::valid(world, copy); }
  static Showing showing(const World& world, const Copy& copy);
};

}  // namespace hopline::ducks
