// Sets a crossing up as a test needs it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/crossing/look/look.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/crossing.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::crossing {

// One frog on a course that holds only what the test puts there.
struct Pond {
  Course course;
  Frog frog;
  Tick now = 0;

  void put(int row, int velocity, Thing thing) {
    Lane& lane = course.lanes[static_cast<std::size_t>(row)];
    lane.velocity = velocity;
    lane.things.push_back(thing);
  }

  Event step(SeatInput input = {}) { return advance(frog, course, input, ++now); }
  void wait(Tick ticks, SeatInput input = {}) {
    for (; ticks > 0; --ticks) step(input);
  }

  void hop(Button button) {
    step(tap(button));
    wait(hop_ticks - 1);
  }
};

// A whole game, whose state a test may reach into.
struct Table {
  explicit Table(const std::string& mode, std::size_t seats = 1, std::vector<int> options = {},
                 std::uint64_t seed = 1, std::uint32_t rules = 1)
      : world({"crossing", mode, rules, seed, seats, std::move(options)}), state(Crossing::start(world)) {}

  Player& player(SeatId seat = 0) { return state.players[seat]; }
  Standings standings() const { return Crossing::standings(world, state); }
  Standing standing(SeatId seat = 0) const { return standings().seats[seat]; }

  void step(SeatInput input = {}, SeatId seat = 0) {
    std::vector<SeatInput> inputs(state.players.size());
    inputs[seat] = input;
    if (!state.finished) Crossing::step(world, state, inputs);
  }

  void wait(Tick ticks) {
    for (; ticks > 0; --ticks) step();
  }

  // The frog will land there in the next tick.
  void about_to_land(Spot spot, SeatId seat = 0) {
    player(seat).frog = {.spot = {spot.x, spot.row - 1}, .phase = Phase::hopping, .age = hop_ticks - 1};
  }

  void cross(SeatId seat = 0) {
    about_to_land({start_spot.x, goal_row}, seat);
    step();
  }

  // Makes the last crossing of a race's round, which takes one tick.
  void finish(SeatId seat) {
    player(seat).crossings = world.crossings_to_win() - 1;
    cross(seat);
  }

  void drown(SeatId seat = 0) {
    Spot spot{cell, middle_row + 1};
    while (course_of(world, state, seat).lane(spot.row).foothold_at(spot.x, state.tick + 1)) spot.x += 16;
    player(seat).frog = {.spot = spot};
    player(seat).frog.spot.x -= course_of(world, state, seat).lane(spot.row).velocity;
    step();
  }

  Scene scene() const {
    Scene drawn;
    draw(world, state, {0, std::vector(state.players.size(), characters.data())}, drawn);
    return drawn;
  }

  bool sounds(std::string_view sound) const {
    return std::ranges::any_of(scene().cues, [&](const Cue& cue) { return cue.kind->sound == sound; });
  }

  HudField field(std::string_view label) const {
    const Scene drawn = scene();
    for (const auto* side : {&drawn.hud_left, &drawn.hud_right}) {
      const auto found = std::ranges::find(*side, Text::verbatim(std::string(label)), &HudField::label);
      if (found != side->end()) return *found;
    }
    return {};
  }

  World world;
  State state;
};

}  // namespace hopline::crossing
