#include "common/games/castle/rules/hero.hpp"

#include <algorithm>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"

namespace hopline::castle {
namespace {

// In units a tick.
constexpr int walking_speed = 68;
constexpr int creeping_speed = 22;
constexpr int fastest_fall = 17 * pixel;
constexpr int jump_speed = 306;    // reaches 3.4 tiles
constexpr int spring_speed = 372;  // reaches 5

// What a speed changes by in a tick.
constexpr int acceleration = 7;
constexpr int ground_braking = 12;
constexpr int air_braking = 4;
constexpr int gravity = 14;

static_assert(fastest < tile && spring_speed <= fastest);

int left_column(const Hero& hero) { return column_at(hero.at.x - hero_extent.x); }
int right_column(const Hero& hero) { return column_at(hero.at.x + hero_extent.x - 1); }
int foot_row(const Hero& hero) { return hero.at.y / tile; }
int head_row(const Hero& hero) { return (hero.at.y + hero_extent.y - 1) / tile; }

// It brakes when no direction is held, and also while it turns round.
int change_of_speed(const Hero& hero, int direction) {
  const int braking = hero.grounded ? ground_braking : air_braking;
  if (direction == 0) return braking;

  const bool is_turning = direction * hero.velocity.x < 0;
  return is_turning ? acceleration + braking : acceleration;
}

// A press of down stops it dead. With down held, it creeps.
void walk(Hero& hero, const SeatInput& input) {
  const int direction = input.along(Button::left, Button::right);
  if (direction != 0) hero.faces_left = direction < 0;

  const int speed = input.is_down(Button::down) ? creeping_speed : walking_speed;
  hero.velocity.x = eased(hero.velocity.x, direction * speed, change_of_speed(hero, direction));
  if (input.pressed.has(Button::down)) hero.velocity.x = 0;
}

void jump_if_asked(State& state, const SeatInput& input) {
  Hero& hero = state.hero;

  // The ground and the press are each remembered for a moment, so that they need not coincide.
  count_down(hero.may_jump);
  count_down(hero.wants_to_jump);
  if (hero.grounded) hero.may_jump = forgiveness_ticks + 1;
  if (input.pressed.has(Button::up) || input.pressed.has(Button::primary))
    hero.wants_to_jump = forgiveness_ticks + 1;
  if (hero.may_jump == 0 || hero.wants_to_jump == 0) return;

  hero.may_jump = 0;
  hero.wants_to_jump = 0;
  hero.velocity.y = hero.spring > 0 ? spring_speed : jump_speed;
  state.raise(Event::jump, hero.at);
}

void move_across(const Level& level, State& state) {
  Hero& hero = state.hero;
  if (hero.velocity.x == 0) return;

  hero.at.x += hero.velocity.x;
  if (!is_in_a_wall(level, state)) return;

  // Back out, to stand against the wall.
  hero.at.x = hero.velocity.x > 0 ? right_column(hero) * tile - hero_extent.x
                                  : (left_column(hero) + 1) * tile + hero_extent.x;
  hero.velocity.x = 0;
}

// Gives the block that stops it, if any. A hidden block is there only for a head that comes from below.
const Thing* rise(const Level& level, State& state) {
  Hero& hero = state.hero;
  const int row_above = head_row(hero) + 1;
  hero.at.y += hero.velocity.y;
  if (head_row(hero) != row_above) return nullptr;

  // The cell over its middle comes first.
  for (const int column : {column_at(hero.at.x), left_column(hero), right_column(hero)}) {
    const Cell& cell = level.at(column, row_above);
    if (!cell.has_block() && !is_solid(cell, state.marks)) continue;

    hero.at.y = row_above * tile - hero_extent.y;
    hero.velocity.y = 0;
    return cell.has_block() ? &*cell.thing : nullptr;
  }
  return nullptr;
}

void fall(const Level& level, State& state) {
  Hero& hero = state.hero;

  // One unit further than its speed, so that it finds the ground even when it stands still.
  hero.at.y = std::max(0, hero.at.y + hero.velocity.y - 1);
  hero.grounded = is_in_a_wall(level, state);
  if (!hero.grounded) return;

  hero.at.y = (foot_row(hero) + 1) * tile;
  hero.velocity.y = 0;
}

}  // namespace

bool is_in_a_wall(const Level& level, const State& state) {
  const Hero& hero = state.hero;
  for (const int row : {foot_row(hero), head_row(hero)}) {
    for (const int column : {left_column(hero), right_column(hero)}) {
      if (is_solid(level.at(column, row), state.marks)) return true;
    }
  }
  return false;
}

const Thing* move_hero(const Level& level, State& state, const SeatInput& input) {
  Hero& hero = state.hero;
  walk(hero, input);
  hero.velocity.y = std::max(-fastest_fall, hero.velocity.y - gravity);
  jump_if_asked(state, input);

  move_across(level, state);

  hero.grounded = false;
  if (hero.velocity.y > 0) return rise(level, state);

  fall(level, state);
  return nullptr;
}

}  // namespace hopline::castle
