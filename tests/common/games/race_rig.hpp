// A race of copies with its state laid open.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/input.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/race_of_copies.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::test {

// The ids of the games whose race is one of copies.
inline std::vector<std::string> small_race_games() {
  std::vector<std::string> ids;
  for (const GameLook* look : looks()) {
    if (look->race) ids.emplace_back(look->game);
  }
  return ids;
}

inline Setup race_setup(std::string_view game, std::size_t seats, std::uint64_t seed = 1) {
  Setup setup = usual_setup(choose_race(game), seed);
  setup.seats = seats;
  return setup;
}

template <RaceRules R>
struct RaceRig {
  using Rules = RaceOfCopies<R>;

  RaceRig(std::string_view game, std::size_t seats, std::uint64_t seed = 1)
      : world(race_setup(game, seats, seed)), state(Rules::start(world)), pilots(seats) {}

  void step(const std::vector<SeatInput>& inputs, Tick ticks = 1) {
    for (; ticks > 0 && !finished(); --ticks) Rules::step(world, state, inputs);
  }

  SeatInput bot(SeatId seat, Skill skill = Skill::expert) {
    return pilots[seat].decide(world, copy(seat), Quirks(world.setup().seed, seat, skill));
  }

  bool finished() const { return Rules::finished(state); }
  Tick tick() const { return state.referee.tick; }
  R::Copy& copy(SeatId seat) { return state.copies[seat]; }
  Contestant& contestant(SeatId seat) { return state.referee.contestants[seat]; }
  Standings standings() const { return Rules::standings(world, state); }
  Standing standing(SeatId seat) const { return standings().seats[seat]; }

  R::World world;
  Rules::State state;
  std::vector<typename R::Pilot> pilots;
};

}  // namespace hopline::test
