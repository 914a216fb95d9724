// The race of any one-seat game: a copy of the game for each seat, on one seed, and a referee.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "common/sim/adapter.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// What a game adds to have a race. `Copy` is one seat's game, and `play` is a tick of it, with the race's
// scoring and its way back after a death. It is given nothing of any other seat.
template <class R>
concept RaceRules = requires(const R::World& world, R::Copy& copy, const R::Copy& seen,
                             Contestant& contestant, R::Pilot& pilot, const Quirks& quirks) {
  { R::terms } -> std::convertible_to<RaceTerms>;
  { R::start(world) } -> std::same_as<typename R::Copy>;
  R::play(world, copy, contestant, SeatInput{});
  { R::valid(world, seen) } -> std::same_as<bool>;
  { R::showing(world, seen) } -> std::same_as<Showing>;
  { pilot.decide(world, seen, quirks) } -> std::same_as<SeatInput>;
};

template <RaceRules R>
struct RaceOfCopies {
  using World = R::World;
  using Copy = R::Copy;

  struct State {
    Referee referee;
    std::vector<Copy> copies;

    // Each is decoded in its place, where it has what the setup fixes.
    void serialize(auto& archive) {
      archive(referee);
      std::ranges::for_each(copies, [&](Copy& copy) { archive(copy); });
    }
  };

  class Pilot {
   public:
    Pilot(SeatId seat, Skill skill) : seat_(seat), skill_(skill) {}

    SeatInput decide(const World& world, const State& state) {
      if (state.referee.ticks_left() == 0 || !state.referee.contestants[seat_].is_racing()) return {};
      return pilot_.decide(world, state.copies[seat_], Quirks(world.setup().seed, seat_, skill_));
    }

   private:
    SeatId seat_;
    Skill skill_;
    R::Pilot pilot_;
  };

  static State start(const World& world) {
    const auto seats = world.setup().seats;
    return {Referee(R::terms, seats), std::vector(seats, R::start(world))};
  }

  static void step(const World& world, State& state, std::span<const SeatInput> inputs) {
    play_tick(world, state, 0, inputs);
  }

  static void step_seat(const World& world, State& state, SeatId seat, const SeatInput& input) {
    play_tick(world, state, seat, std::span(&input, 1));
  }

  static bool finished(const State& state) { return state.referee.is_finished(); }
  static const Copy& own(const State& state, SeatId seat) { return state.copies[seat]; }

  static bool valid(const World& world, const State& state) {
    const Referee& referee = state.referee;
    if (referee.ends_at > R::terms.limit || referee.tick > referee.ends_at + notice_ticks) return false;

    return std::ranges::all_of(
        state.copies, [&](const Copy& copy) { return copy.tick == referee.tick && R::valid(world, copy); });
  }

  static Standings standings(const World& world, const State& state) {
    return state.referee.standings(R::terms, showings(world, state));
  }

 private:
  static auto showings(const World& world, const State& state) {
    std::array<Showing, most_seats_in_a_race> all;
    for (SeatId seat = 0; seat < state.copies.size(); ++seat)
      all[seat] = R::showing(world, state.copies[seat]);
    return all;
  }

  // `inputs` are those of the seats from `seat` on.
  static void play_tick(const World& world, State& state, SeatId seat, std::span<const SeatInput> inputs) {
    Referee& referee = state.referee;
    ++referee.tick;

    for (const SeatInput& input : inputs) {
      Contestant& contestant = referee.contestants[seat];
      if (referee.admit(R::terms, seat, input)) {
        R::play(world, state.copies[seat], contestant, contestant.is_away ? SeatInput{} : input);
      } else {
        state.copies[seat].begin_tick();
      }
      ++seat;
    }
    referee.judge(showings(world, state));
  }
};

// For a game's list of rule sets.
template <RaceRules R>
RuleSet race_rule_set(std::uint32_t version, const Controls& controls) {
  return {.version = version,
          .modes = {{.id = "race", .fewest_seats = 2, .most_seats = most_seats_in_a_race}},
          .start = start_of<RaceOfCopies<R>>,
          .controls = controls,
          .notices_leaving = true};
}

}  // namespace hopline
