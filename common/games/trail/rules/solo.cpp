#include "common/games/trail/rules/solo.hpp"

#include <algorithm>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

// It keeps up with the quickest frog, without a jump.
constexpr int fastest_flood = flood_ticks_a_row / hop_ticks + 1;

// A frog has time to cross a stretch's first row, wait a whole beat there, and hop off it.
static_assert(columns * (hop_ticks + Way::rest) + Way::beat < flood_lag_rows * flood_ticks_a_row);

// It creeps afresh from behind each stretch, so that time lost in one is not held against the next.
void raise_flood(Run& run, const Course& course, int furthest, Tick now) {
  const int stretch_start = course.row(furthest).stretch_start;
  const int crept_to = first_flood + stretch_start * flood_ticks_a_row + (now - run.entered_at);
  const int drawn_to = first_flood + furthest * flood_ticks_a_row;

  run.flood = std::clamp(std::max(crept_to, drawn_to), run.flood, run.flood + fastest_flood);
}

void play_alone(const World& world, State& state, const SeatInput& input) {
  Player& player = state.players[0];
  const Course& course = world.course();
  const int stretch_before = course.row(player.furthest).stretch_start;

  player.play(course, bounds_of(world, state), input, state.clock());
  if (course.row(player.furthest).stretch_start != stretch_before) state.run.entered_at = state.clock();
}

}  // namespace

void step_solo(const World& world, State& state, const SeatInput& input) {
  ++state.tick;
  const bool is_waiting = state.clock() == 1 && !(input.pressed & direction_buttons).any();
  if (is_waiting) {
    ++state.run.waited;
    return;
  }

  play_alone(world, state, input);

  Player& player = state.players[0];
  if (!player.frog.playing()) {
    state.finished = player.frog.age >= last_bow_ticks;
    return;
  }

  raise_flood(state.run, world.course(), player.furthest, state.clock());
  if (player.frog.place().row >= bounds_of(world, state).lowest) return;

  kill(player.frog, Death::flooded, world.course(), bounds_of(world, state));
  ++player.deaths;
}

}  // namespace hopline::trail
