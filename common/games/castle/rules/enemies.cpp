#include "common/games/castle/rules/enemies.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <vector>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

// By `Breed`, in units a tick. Each post adds a pace of its own.
constexpr std::array patrol_speeds{12, 17, 29};
constexpr int chase_percent = 125;
// Enemies gain speed as the hero comes further: this much more by the castle.
constexpr int percent_gained_at_castle = 60;

constexpr int patrol_range = 4 * tile;  // to each side of the post
constexpr int usual_sight = 4 * tile;
// A chaser keeps its way while the hero is nearly overhead, so that it can be jumped over.
constexpr int blind_spot = tile;

// A stalker sees further, but decides afresh every so often whether to look at all.
constexpr int stalker_sight = 9 * tile;
constexpr Tick stalker_decision_ticks = 50;
constexpr int stalker_alert_percent = 60;

// From the view's left edge. An enemy wakes just before it comes into view, and is dropped a view behind.
constexpr int waking_distance = (columns_in_view + 1) * tile;
constexpr int dropping_distance = columns_in_view * tile;

// How near the hero must be for it to give chase.
int sight_of(const World& world, const Post& post, Tick now) {
  if (post.breed != Breed::stalker) return usual_sight;

  Random decision = world.random(-post.mark).branch(now / stalker_decision_ticks);
  return decision.chance(stalker_alert_percent) ? stalker_sight : 0;
}

bool sees_hero(const World& world, const State& state, const Enemy& enemy) {
  if (state.phase != Phase::playing) return false;

  const Post& post = post_of(world.level(), enemy);
  if (state.hero.at.y < post.floor_height()) return false;  // it never looks down

  return std::abs(state.hero.at.x - enemy.x) < sight_of(world, post, state.tick);
}

int speed_of(const Level& level, const State& state, const Enemy& enemy) {
  const Post& post = post_of(level, enemy);
  const int patrol_speed = entry_for(post.breed, patrol_speeds) + post.pace;

  const int percent = enemy.chases ? chase_percent : 100;
  const int percent_gained = percent_gained_at_castle * column_at(state.hero.at.x) / level.door;
  return patrol_speed * (percent + percent_gained) / 100;
}

// Whether another enemy is in the way of one that would stand at `x`.
bool is_crowded(const Level& level, const State& state, const Enemy& enemy, int x) {
  return std::ranges::any_of(state.enemies, [&](const Enemy& other) {
    if (other.post == enemy.post) return false;
    if (post_of(level, other).row != post_of(level, enemy).row) return false;
    return std::abs(other.x - x) < 2 * enemy_extent.x;
  });
}

// Only a skater walks on water.
bool can_stand_on(const Cell& floor, Breed breed, const Marks& marks) {
  if (is_solid(floor, marks)) return true;
  return breed == Breed::skater && floor.tile == Tile::water;
}

// A ledge, a wall and another enemy each stop it.
bool can_walk_to(const Level& level, const State& state, const Enemy& enemy, int x) {
  const Post& post = post_of(level, enemy);
  const int front_column = column_at(enemy.faces_left ? x - enemy_extent.x : x + enemy_extent.x);

  if (!can_stand_on(level.at(front_column, post.row - 1), post.breed, state.marks)) return false;
  if (is_solid(level.at(front_column, post.row), state.marks)) return false;
  return !is_crowded(level, state, enemy, x);
}

// It turns to `x`, unless that is within `slack`.
void turn_towards(Enemy& enemy, int x, int slack) {
  if (std::abs(x - enemy.x) > slack) enemy.faces_left = x < enemy.x;
}

void patrol_or_chase(const World& world, const State& state, Enemy& enemy) {
  const Level& level = world.level();

  // A chaser heads for the hero. A patroller that has strayed heads back to its post.
  enemy.chases = sees_hero(world, state, enemy);
  if (enemy.chases) {
    turn_towards(enemy, state.hero.at.x, blind_spot);
  } else {
    turn_towards(enemy, middle_of(post_of(level, enemy).column), patrol_range);
  }

  // If its way is blocked, a chaser waits and a patroller turns round.
  const int speed = speed_of(level, state, enemy);
  const int x = enemy.faces_left ? enemy.x - speed : enemy.x + speed;
  if (can_walk_to(level, state, enemy, x)) {
    enemy.x = x;
  } else if (!enemy.chases) {
    enemy.faces_left = !enemy.faces_left;
  }
}

// At most one a tick, from left to right.
void wake_next(const Level& level, State& state) {
  if (state.next_post == std::ssize(level.posts)) return;
  if (state.enemies.size() == most_enemies) return;

  const Post& post = level.posts[static_cast<std::size_t>(state.next_post)];
  const Enemy enemy{.post = state.next_post, .x = middle_of(post.column)};
  if (enemy.x > state.camera + waking_distance) return;
  if (is_crowded(level, state, enemy, enemy.x)) return;

  // One that was killed in an earlier life stays dead.
  const bool is_dead = can_be_killed(post.breed) && state.marks.of(post.mark) == spent;
  if (!is_dead) state.enemies.push_back(enemy);
  ++state.next_post;
}

bool is_gone(const Level& level, const State& state, const Enemy& enemy) {
  if (enemy.x < state.camera - dropping_distance) return true;

  const bool is_last_dazed_tick = enemy.dazed == 1;
  return is_last_dazed_tick && can_be_killed(post_of(level, enemy).breed);
}

}  // namespace

void move_enemies(const World& world, State& state) {
  wake_next(world.level(), state);
  std::erase_if(state.enemies, [&](const Enemy& enemy) { return is_gone(world.level(), state, enemy); });

  for (Enemy& enemy : state.enemies) {
    if (enemy.dazed > 0) {
      count_down(enemy.dazed);
    } else {
      patrol_or_chase(world, state, enemy);
    }
  }
}

}  // namespace hopline::castle
