#include "common/games/castle/rules/combat.hpp"

#include <cstdlib>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

constexpr Tick squashed_ticks = 24;  // for which a dead enemy is still seen
constexpr int bounce_speed = 13 * pixel;
// A stalker can be stomped only this near the middle of its head.
constexpr int stalker_bald_spot = 14 * pixel;

constexpr Xy feet_to_hand{0, 34 * pixel};
constexpr int bullet_speed = 11 * pixel;
constexpr int bullet_reach = enemy_extent.x + 12 * pixel;  // to an enemy's middle

Xy middle_of_enemy(const Level& level, const Enemy& enemy) {
  return {enemy.x, post_of(level, enemy).floor_height() + enemy_extent.y / 2};
}

// A skater gets up again. Its mark counts the stomps, and once that is spent it scores no more, so that it
// cannot be farmed.
void beat(const Level& level, State& state, Enemy& enemy, Event how) {
  const Post& post = post_of(level, enemy);
  const bool dies = can_be_killed(post.breed);
  const int mark = state.marks.of(post.mark);
  const bool scores = mark != spent;

  enemy.dazed = dies ? squashed_ticks : dazed_ticks;
  state.raise(dies ? how : Event::clang, middle_of_enemy(level, enemy), scores ? points_an_enemy : 0);
  if (!scores) return;

  state.marks.set(post.mark, dies ? spent : mark + 1);
  ++state.enemies_beaten;
}

Enemy* enemy_struck_by(const Level& level, State& state, const Bullet& bullet) {
  for (Enemy& enemy : state.enemies) {
    if (enemy.dazed > 0) continue;
    if (are_within(bullet.at, middle_of_enemy(level, enemy), bullet_reach)) return &enemy;
  }
  return nullptr;
}

// A bullet only bounces off a skater.
void shoot(const Level& level, State& state, Enemy& enemy, const Bullet& bullet) {
  if (can_be_killed(post_of(level, enemy).breed)) {
    beat(level, state, enemy, Event::zap);
  } else {
    state.raise(Event::clang, bullet.at);
  }
}

bool has_missed(const Level& level, const State& state, const Bullet& bullet) {
  if (bullet.age >= bullet_ticks) return true;
  return is_solid(level.at(column_at(bullet.at.x), bullet.at.y / tile), state.marks);
}

bool touches(const Hero& hero, const Post& post, const Enemy& enemy) {
  if (std::abs(hero.at.x - enemy.x) >= hero_extent.x + enemy_extent.x) return false;

  const bool is_above = hero.at.y >= post.floor_height() + enemy_extent.y;
  const bool is_below = hero.at.y + hero_extent.y <= post.floor_height();
  return !is_above && !is_below;
}

// A touch is a stomp if the hero is falling, from above the enemy's middle.
bool is_stomp(const Hero& hero, Xy was_at, const Post& post, const Enemy& enemy) {
  if (hero.at.y >= was_at.y) return false;
  if (was_at.y < post.floor_height() + enemy_extent.y / 2) return false;

  if (post.breed != Breed::stalker) return true;
  return std::abs(hero.at.x - enemy.x) <= stalker_bald_spot;
}

}  // namespace

void fire(State& state) {
  if (state.ammunition == 0) return;
  if (state.bullets.size() == most_bullets) return;

  --state.ammunition;
  state.bullets.push_back({.at = state.hero.at + feet_to_hand, .goes_left = state.hero.faces_left});
  state.raise(Event::fire, state.hero.at);
}

void move_bullets(const Level& level, State& state) {
  for (auto bullet = state.bullets.begin(); bullet != state.bullets.end();) {
    bullet->at.x += bullet->goes_left ? -bullet_speed : bullet_speed;
    ++bullet->age;

    Enemy* struck = enemy_struck_by(level, state, *bullet);
    if (struck) shoot(level, state, *struck, *bullet);

    const bool is_spent = struck != nullptr || has_missed(level, state, *bullet);
    bullet = is_spent ? state.bullets.erase(bullet) : bullet + 1;
  }
}

bool meet_enemies(const Level& level, State& state, Xy was_at) {
  Hero& hero = state.hero;

  for (Enemy& enemy : state.enemies) {
    const Post& post = post_of(level, enemy);
    if (enemy.dazed > 0) continue;
    if (!touches(hero, post, enemy)) continue;

    if (is_stomp(hero, was_at, post, enemy)) {
      beat(level, state, enemy, Event::stomp);
      hero.velocity.y = bounce_speed;
    } else if (hero.shield == 0) {
      return true;
    }
  }
  return false;
}

}  // namespace hopline::castle
