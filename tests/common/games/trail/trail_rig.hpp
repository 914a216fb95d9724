// Lays a trail open, so that a test can put a frog on the kind of row that it is about.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "common/games/trail/look/look.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

struct Hike {
  explicit Hike(std::uint64_t seed = 1) : world({.game = "trail", .mode = "endless", .seed = seed}) {}
  Hike(std::uint64_t seed, std::size_t seats, bool tricks = true)
      : world({.game = "trail", .mode = "race", .seed = seed, .seats = seats, .options = {tricks ? 1 : 0}}) {}
  explicit Hike(const Setup& setup) : world(setup) {}

  Player& player(SeatId seat = 0) { return state.players[seat]; }
  Frog& frog(SeatId seat = 0) { return player(seat).frog; }
  const Row& row(int number) const { return world.course().row(number); }
  bool died_by(Death death) { return frog().dead() && frog().death == death; }

  // The first that suits.
  Spot find(const std::function<bool(int row, int column)>& suits) const {
    for (int number = 1; number < std::min(3000, world.goal()); ++number) {
      for (int column = 1; column < columns - 1; ++column) {
        if (suits(number, column)) return {centre_of(column), number};
      }
    }
    throw std::runtime_error("this course has no such cell");
  }

  // A cell of grass just before that terrain.
  Spot before(Terrain terrain, const std::function<bool(const Row&, int column)>& suits = {}) const {
    return find([&](int number, int column) {
      const Row& here = row(number);
      const bool is_plain = here.terrain == Terrain::grass && !(here.blocked | here.mushrooms).has(column);
      return is_plain && row(number + 1).terrain == terrain && (!suits || suits(row(number + 1), column));
    });
  }

  // As if it had just come there, with the flood as far behind as it may be.
  void put(Spot spot, SeatId seat = 0) {
    frog(seat) = {.spot = spot, .target = spot, .grass = spot};
    player(seat).furthest = spot.row;
    set_clock(std::max(state.tick, 1));
  }

  void set_clock(Tick now) {
    state.tick = now;
    if (!world.is_race())
      state.run = {.flood = first_flood + player().furthest * flood_ticks_a_row, .entered_at = now};
  }

  // To the next tick from which the landing of a hop suits.
  void time_hop(const std::function<bool(Tick landing)>& suits) {
    Tick now = state.tick;
    while (!suits(now + hop_ticks) && now < last_tick) ++now;
    set_clock(now);
  }

  void step(const SeatInput& input = {}, SeatId seat = 0) {
    inputs.assign(state.players.size(), {});
    inputs[seat] = input;
    if (!state.finished) Trail::step(world, state, inputs);
  }

  void wait(Tick ticks) {
    for (Tick waited = 0; waited < ticks; ++waited) step();
  }

  // With whatever slide or throw follows.
  void hop(Direction direction = Direction::up) {
    step(tap(button_for(direction)));
    while (frog().is_moving()) step();
  }

  Scene scene(const Marks& marks = {}, SeatId followed = 0) const {
    static const std::vector<Participant> players{{"Ann"}, {"Ben"}, {"Cat"}, {"Dev"}};

    Scene drawn;
    draw(world, state,
         {.followed = followed,
          .characters = std::vector(state.players.size(), characters.data()),
          .players = players,
          .marks = marks},
         drawn);
    return drawn;
  }

  bool shows(std::string_view kind) const {
    return std::ranges::count(scene().sprites, kind, &Sprite::kind) > 0;
  }
  bool sounds(std::string_view sound) const {
    return std::ranges::any_of(scene().cues, [&](const Cue& cue) { return cue.kind->sound == sound; });
  }

  World world;
  State state = Trail::start(world);
  std::vector<SeatInput> inputs;
};

}  // namespace hopline::trail
