// How the hero walks, jumps and falls. It moves along one axis at a time, and by less than a tile, so
// it can neither pass through a wall nor end up in one.
#include "common/games/castle/rules/castle.hpp"

namespace hopline::castle {
namespace {

constexpr int walking_speed = 68;
constexpr int creeping_speed = 22;
constexpr int push = 7;
constexpr int ground_braking = 12;
constexpr int air_braking = 4;
constexpr int gravity = 14;
constexpr int fastest_fall = 17 * pixel;
// To 3.4 tiles, and to 5.
constexpr int jump_speed = 306;
constexpr int spring_speed = 372;

static_assert(fastest < tile && spring_speed <= fastest);

int left_column(const Hero& hero) { return column_at(hero.at.x - hero_extent.x); }
int right_column(const Hero& hero) { return column_at(hero.at.x + hero_extent.x - 1); }
int head_row(const Hero& hero) { return (hero.at.y + hero_extent.y - 1) / tile; }

// Down stops it dead; held with a direction, it creeps.
void walk(Hero& hero, const SeatInput& input) {
  const int direction = input.along(Button::left, Button::right);
  const int speed = input.is_down(Button::down) ? creeping_speed : walking_speed;
  const bool turns = direction * hero.velocity.x < 0;
  const int braking = hero.grounded ? ground_braking : air_braking;
  if (direction != 0) hero.faces_left = direction < 0;
  hero.velocity.x =
      eased(hero.velocity.x, direction * speed, direction == 0 ? braking : push + (turns ? braking : 0));
  if (input.pressed.has(Button::down)) hero.velocity.x = 0;
}

void jump(State& state, const SeatInput& input) {
  Hero& hero = state.hero;
  count_down(hero.may_jump);
  count_down(hero.wants_to_jump);
  if (hero.grounded) hero.may_jump = forgiveness_ticks + 1;
  if (input.pressed.has(Button::up) || input.pressed.has(Button::primary))
    hero.wants_to_jump = forgiveness_ticks + 1;
  if (hero.may_jump == 0 || hero.wants_to_jump == 0) return;
  hero.may_jump = hero.wants_to_jump = 0;
  hero.velocity.y = hero.spring > 0 ? spring_speed : jump_speed;
  state.raise(Event::jump, hero.at);
}

void move_across(const Level& level, State& state) {
  Hero& hero = state.hero;
  hero.at.x += hero.velocity.x;
  if (hero.velocity.x == 0 || !is_in_a_wall(level, state)) return;
  hero.at.x = hero.velocity.x > 0 ? right_column(hero) * tile - hero_extent.x
                                  : (left_column(hero) + 1) * tile + hero_extent.x;
  hero.velocity.x = 0;
}

// A hidden block is there only for a head that comes from below. The cell over its middle comes first.
const Thing* rise(const Level& level, State& state) {
  Hero& hero = state.hero;
  const int row = head_row(hero) + 1;
  hero.at.y += hero.velocity.y;
  if (head_row(hero) != row) return nullptr;
  for (const int column : {column_at(hero.at.x), left_column(hero), right_column(hero)}) {
    const Cell& cell = level.at(column, row);
    const bool has_block = cell.thing && is_block(cell.thing->kind);
    if (!has_block && !is_solid(cell, state.marks)) continue;
    hero.at.y = row * tile - hero_extent.y;
    hero.velocity.y = 0;
    return has_block ? &*cell.thing : nullptr;
  }
  return nullptr;
}

void fall(const Level& level, State& state) {
  Hero& hero = state.hero;
  hero.at.y = std::max(0, hero.at.y + hero.velocity.y - 1);
  hero.grounded = is_in_a_wall(level, state);
  if (!hero.grounded) return;
  hero.at.y = (hero.at.y / tile + 1) * tile;
  hero.velocity.y = 0;
}

}  // namespace

bool is_in_a_wall(const Level& level, const State& state) {
  const Hero& hero = state.hero;
  for (const int row : {hero.at.y / tile, head_row(hero)}) {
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
  jump(state, input);
  move_across(level, state);
  hero.grounded = false;
  if (hero.velocity.y > 0) return rise(level, state);
  fall(level, state);
  return nullptr;
}

}  // namespace hopline::castle
