// Draws the hero, its bullets and the enemies.
#include <algorithm>
#include <cstdint>

#include "common/games/castle/look/assets.hpp"
#include "common/games/castle/look/drawing.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

constexpr int hero_zoom = 66;
constexpr float hero_lift = side_foot * hero_zoom / 100;  // from its feet to the middle of its picture
constexpr Point hero_size{52, 70};
constexpr int stride_length = 17 * pixel;
constexpr int deepest_sinking = 40;  // pixels, at one a tick

constexpr Tick throwing_ticks = 9;
constexpr Tick hurt_ticks = 20;
constexpr Tick fading_ticks = 20;
constexpr Tick indoors_after = 130;
constexpr Tick shield_warning = 100;

// An enemy's first two poses are its strides.
constexpr int chasing_pose = 2;
constexpr int dazed_pose = 3;

SidePose dying_pose(const State& state) {
  if (state.phase == Phase::drowned) return SidePose::hurt;

  const bool lies_still = state.age() >= hurt_ticks && state.hero.grounded;
  return lies_still ? SidePose::knocked_out : SidePose::hurt;
}

// Counted from the end of the level that is behind it, so that its legs always go forwards.
int strides_of(const Hero& hero) {
  const int distance = hero.faces_left ? most_columns * tile - hero.at.x : hero.at.x + tile;
  return distance / stride_length;
}

SidePose hero_pose(const State& state) {
  if (state.is_dying()) return dying_pose(state);

  const bool has_just_fired = !state.bullets.empty() && state.bullets.back().age < throwing_ticks;
  if (has_just_fired) return SidePose::throwing;

  const Hero& hero = state.hero;
  if (!hero.grounded) return hero.velocity.y > 0 ? SidePose::rising : SidePose::falling;
  if (hero.velocity.x != 0) return running_pose(strides_of(hero));
  return state.phase == Phase::home ? SidePose::cheering : standing_pose(state.tick);
}

// It fades away when it dies, and as it goes in at the door.
float hero_opacity(const State& state) {
  if (state.phase == Phase::playing) return 1;

  const Tick gone_at = state.phase == Phase::home ? indoors_after : dying_ticks;
  return share_of(gone_at - state.age(), fading_ticks);
}

// It fades as it runs out.
void draw_shield(const State& state, Point at, Scene& scene) {
  const float opacity = std::min(1.0F, 0.25F + static_cast<float>(state.hero.shield) / shield_warning);
  scene.sprites.push_back({.id = sprite_id(hero_part, 1),
                           .kind = "castle/bubble",
                           .pose = animation_frame(state.tick, 10, 2),
                           .at = at,
                           .layer = Layer::lights,
                           .opacity = opacity});
}

int enemy_pose(const Enemy& enemy, Tick now) {
  if (enemy.dazed > 0) return dazed_pose;
  if (!enemy.chases) return animation_frame(now, 12, 2);

  const int stride = animation_frame(now, 7, 2);
  return stride == 0 ? chasing_pose : stride;
}

void draw_enemy(const Post& post, const Enemy& enemy, Tick now, Scene& scene) {
  const float lift = post.breed == Breed::stalker ? 32 : 28;  // half its picture's height
  scene.sprites.push_back({.id = sprite_id(enemy_part, enemy.post),
                           .kind = sprite_of(post.breed).kind,
                           .pose = enemy_pose(enemy, now),
                           .at = on_canvas(scene, {enemy.x, post.floor_height()}, lift),
                           .mirrored = enemy.faces_left});
}

// The tick at which it was fired tells it from the others.
void draw_bullet(const Bullet& bullet, Tick now, Scene& scene) {
  const auto serial = static_cast<std::uint8_t>(now - bullet.age);
  scene.sprites.push_back({.id = sprite_id(bullet_part, serial),
                           .kind = "castle/seed",
                           .at = on_canvas(scene, bullet.at),
                           .mirrored = bullet.goes_left});
}

}  // namespace

void draw_hero(const State& state, const Character& character, Scene& scene) {
  const int sunk = state.phase == Phase::drowned ? std::min(state.age(), deepest_sinking) : 0;
  const Point at = on_canvas(scene, state.hero.at, hero_lift - static_cast<float>(sunk));
  scene.focus = at;

  scene.sprites.push_back({.id = sprite_id(hero_part, 0),
                           .kind = character.side,
                           .pose = static_cast<int>(hero_pose(state)),
                           .at = at,
                           .layer = Layer::player,
                           .mirrored = state.hero.faces_left,
                           .opacity = hero_opacity(state),
                           .figure = hero_size,
                           .zoom = hero_zoom});

  if (state.hero.shield > 0 && state.phase == Phase::playing) draw_shield(state, at, scene);
}

void draw_cast(const Level& level, const State& state, const Character& character, Scene& scene) {
  for (const Enemy& enemy : state.enemies) draw_enemy(post_of(level, enemy), enemy, state.tick, scene);

  if (state.phase == Phase::playing) {
    for (const Bullet& bullet : state.bullets) draw_bullet(bullet, state.tick, scene);
  }

  draw_hero(state, character, scene);
}

}  // namespace hopline::castle
