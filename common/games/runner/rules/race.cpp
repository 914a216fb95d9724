#include "common/games/runner/rules/race.hpp"

#include <algorithm>

#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {
namespace {

// A runner comes back into play with the last obstacle this far behind it, and this long before the next.
constexpr int clear_behind = 80 * pixel;
constexpr Tick clear_ticks = 30;

bool is_near_an_obstacle(const State& state) {
  return std::ranges::any_of(state.things, [&](const Thing& thing) {
    return thing.kind != Kind::coin && thing.at.x > -clear_behind && thing.at.x < clear_ticks * state.speed();
  });
}

void run_and_count(Race::Copy& copy, Contestant& contestant) {
  copy.distance += copy.speed();
  copy.score = copy.metres();

  meet_things(copy);
  if (copy.has_crashed()) contestant.count_death();
}

}  // namespace

// Under its shield a runner is still out of play, so that no absence can buy a safe stretch.
void Race::play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input) {
  copy.begin_tick();
  if (copy.has_crashed()) {
    if (copy.crashed_for < crash_ticks) play_out_crash(copy);
    return;
  }

  move_runner(copy, input);
  scroll_course(copy);

  if (contestant.shield == 0) {
    run_and_count(copy, contestant);
  } else if (is_near_an_obstacle(copy)) {
    contestant.prolong_shield();
  }
  lay_course(world, copy);
}

bool Race::valid(const World& /*world*/, const Copy& copy) {
  return copy.distance <= copy.travelled && copy.travelled <= copy.tick * top_speed;
}

Showing Race::showing(const World& /*world*/, const Copy& copy) {
  return {.merit = copy.metres(),
          .tie_break = copy.coins,
          .progress = copy.metres(),
          .score = copy.score,
          .coins = copy.coins,
          .is_done = copy.has_crashed()};
}

}  // namespace hopline::runner
