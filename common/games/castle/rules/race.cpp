#include "common/games/castle/rules/race.hpp"

#include <algorithm>
#include <span>

#include "common/games/castle/rules/castle.hpp"
#include "common/games/castle/rules/journey.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/input.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

constexpr Tick return_shield_ticks = 2 * ticks_per_second;

static_assert(Race::terms.limit + notice_ticks < first_clock - hurry_clock, "only the race's clock counts");

// It waits where it last stood, and its enemies wait too, so that none gather round it.
void stand_aside(const Level& level, Race::Copy& copy) {
  copy.begin_tick();

  copy.hero = {.at = copy.footing,
               .faces_left = copy.hero.faces_left,
               .shield = std::max(copy.hero.shield, return_shield_ticks),
               .spring = copy.hero.spring};
  follow_hero(level, copy);
}

// It is 100 only at the castle.
int percent_of_way(const Level& level, const Race::Copy& copy) {
  if (copy.phase == Phase::home) return Race::terms.goal;

  const int start = middle_of(level.flags.front());
  const int percent = Race::terms.goal * (copy.furthest - start) / (finish_line(level) - start);
  return std::clamp(percent, 0, Race::terms.goal - 1);
}

}  // namespace

Race::Copy Race::start(const World& world) {
  const State state = Castle::start(world);
  return {state, state.hero.at, state.hero.at.x};
}

void Race::play(const World& world, Copy& copy, Contestant& contestant, const SeatInput& input) {
  const bool was_playing = copy.phase == Phase::playing;
  if (was_playing && contestant.is_away) {
    stand_aside(world.level(), copy);
    return;
  }

  Castle::step(world, copy, std::span(&input, 1));
  copy.lives = first_lives;
  if (was_playing && copy.is_dying()) contestant.count_death();
  if (copy.phase != Phase::playing) return;

  copy.furthest = std::max(copy.furthest, copy.hero.at.x);
  if (copy.hero.grounded) copy.footing = copy.hero.at;
}

bool Race::valid(const World& world, const Copy& copy) { return Castle::valid(world, copy); }

// Lives and time earn no points here.
Showing Race::showing(const World& world, const Copy& copy) {
  const Tally tally = tally_of(copy);
  const bool is_home = copy.phase == Phase::home;

  return {.merit = copy.furthest,
          .progress = percent_of_way(world.level(), copy),
          .score = tally.treasure + tally.enemies,
          .coins = copy.coins,
          .is_done = is_home,
          .is_home = is_home};
}

}  // namespace hopline::castle
