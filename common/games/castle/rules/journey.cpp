#include "common/games/castle/rules/journey.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/games/castle/rules/combat.hpp"
#include "common/games/castle/rules/hero.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/prizes.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

// The view keeps the hero between these two, from its left edge.
constexpr int left_margin = 5 * tile;
constexpr int right_margin = 10 * tile;

constexpr int drowning_height = ground_height - 30 * pixel;
constexpr Tick respawn_shield_ticks = 100;

// The hero is home this far before the door, and walks on by itself until it is nearly there.
constexpr int doorstep = 4 * tile;
constexpr int stopping_distance = 12 * pixel;

constexpr Tick first_rocket = 50;
constexpr Tick ticks_a_rocket = 16;
constexpr std::array rockets{Event::red_rocket, Event::gold_rocket, Event::blue_rocket};

void die(State& state, Phase how) {
  --state.lives;
  ++state.deaths;

  state.died_at = {state.hero.at.x, std::max(state.hero.at.y, ground_height)};
  state.raise(how == Phase::drowned ? Event::splash : Event::hurt, state.died_at + feet_to_middle);
  state.enter(how);
}

void count_down_timers(State& state) {
  count_down(state.clock);
  count_down(state.hero.shield);
  count_down(state.hero.spring);

  if (state.clock == hurry_clock) state.raise(Event::hurry, state.hero.at);
}

void raise_flag_if_passed(const Level& level, State& state) {
  const auto next = static_cast<std::size_t>(state.flag) + 1;
  if (next == level.flags.size()) return;

  const int pole = middle_of(level.flags[next]);
  if (state.hero.at.x < pole) return;

  ++state.flag;
  state.raise(Event::flag, {pole, ground_height + 2 * tile});
}

void arrive_if_at_castle(const Level& level, State& state) {
  if (state.hero.at.x < finish_line(level)) return;

  state.raise(Event::fanfare, state.hero.at);
  state.bullets.clear();
  state.enter(Phase::home);
}

// Somewhere in the sky over the castle.
void launch_rocket(const World& world, State& state) {
  Random random = world.random(state.tick);
  const Event rocket = random.pick(rockets);
  const int x = middle_of(world.level().door) + random.between(-9 * tile, 7 * tile);
  const int y = random.between(6 * tile, 9 * tile);
  state.raise(rocket, {x, y});
}

}  // namespace

int finish_line(const Level& level) { return middle_of(level.door) - doorstep; }

void stand_at_flag(const Level& level, State& state) {
  const int column = level.flags[static_cast<std::size_t>(state.flag)];
  state.hero = {.at = {middle_of(column), ground_height},
                .shield = state.deaths > 0 ? respawn_shield_ticks : 0};
  state.camera = state.hero.at.x;
  follow_hero(level, state);

  // The enemies ahead that are still alive go back to their posts.
  const auto first_ahead = std::ranges::lower_bound(level.posts, column, {}, &Post::column);
  state.next_post = static_cast<int>(first_ahead - level.posts.begin());
  state.enemies.clear();
  state.bullets.clear();

  if (state.clock == 0) state.clock = second_clock;
  state.enter(Phase::playing);
}

void travel(const Level& level, State& state, const SeatInput& input) {
  const Xy was_at = state.hero.at;
  count_down_timers(state);

  const Thing* struck_block = move_hero(level, state, input);
  if (struck_block) bump_block(state, *struck_block);
  pick_up(level, state);

  if (input.pressed.has(Button::secondary)) fire(state);
  move_bullets(level, state);
  const bool is_caught = meet_enemies(level, state, was_at);

  if (is_caught) {
    die(state, Phase::caught);
  } else if (state.hero.at.y < drowning_height) {
    die(state, Phase::drowned);
  } else if (state.clock == 0) {
    die(state, Phase::out_of_time);
  } else {
    raise_flag_if_passed(level, state);
    arrive_if_at_castle(level, state);
  }
}

void play_out_death(const Level& level, State& state) {
  if (state.age() < dying_ticks) return;

  state.finished = state.lives == 0;
  if (!state.finished) stand_at_flag(level, state);
}

void celebrate(const World& world, State& state) {
  SeatInput walk_in;
  walk_in.held.set(Button::right, state.hero.at.x < middle_of(world.level().door) - stopping_distance);
  move_hero(world.level(), state, walk_in);

  const bool is_rocket_due = state.age() >= first_rocket && state.age() % ticks_a_rocket == 0;
  if (is_rocket_due) launch_rocket(world, state);

  state.finished = state.age() >= fireworks_ticks;
}

void follow_hero(const Level& level, State& state) {
  state.camera = std::clamp(state.camera, state.hero.at.x - right_margin, state.hero.at.x - left_margin);

  // It never looks past either end of the level.
  const int furthest = (static_cast<int>(level.columns.size()) - columns_in_view) * tile;
  state.camera = std::clamp(state.camera, 0, furthest);
}

}  // namespace hopline::castle
