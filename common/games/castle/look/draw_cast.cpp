// Draws the hero, its bullets and the enemies.
#include "common/games/castle/look/look.hpp"

namespace hopline::castle {
namespace {

constexpr int hero_zoom = 66;
constexpr float hero_lift = side_foot * hero_zoom / 100;
constexpr Tick shield_warning = 100;

SidePose pose_of(const State& state) {
  const Hero& hero = state.hero;
  if (state.phase == Phase::drowned) return SidePose::hurt;
  if (state.phase == Phase::caught || state.phase == Phase::out_of_time)
    return state.age() < 20 || !hero.grounded ? SidePose::hurt : SidePose::knocked_out;
  if (!state.bullets.empty() && state.bullets.back().age < 9) return SidePose::throwing;
  if (!hero.grounded) return hero.velocity.y > 0 ? SidePose::rising : SidePose::falling;
  if (hero.velocity.x != 0)
    return running_pose((hero.faces_left ? most_columns * tile - hero.at.x : hero.at.x + tile) /
                        (17 * pixel));
  return state.phase == Phase::home ? SidePose::cheering : standing_pose(state.tick);
}

// It fades away when it dies, and as it goes in at the door.
float opacity_of(const State& state) {
  if (state.phase == Phase::playing) return 1;
  const Tick gone_at = state.phase == Phase::home ? 130 : dying_ticks;
  return std::clamp(static_cast<float>(gone_at - state.age()) / 20, 0.0F, 1.0F);
}

void draw_hero(const State& state, const Character& character, Scene& scene) {
  const Hero& hero = state.hero;
  const float sunk = state.phase == Phase::drowned ? static_cast<float>(std::min(state.age(), 40)) : 0;
  const Point at = on_canvas(scene, hero.at, hero_lift - sunk);
  scene.sprites.push_back({.id = sprite_id(hero_part, 0),
                           .kind = character.side,
                           .pose = static_cast<int>(pose_of(state)),
                           .at = at,
                           .layer = Layer::player,
                           .mirrored = hero.faces_left,
                           .opacity = opacity_of(state),
                           .zoom = hero_zoom});
  if (hero.shield == 0 || state.phase != Phase::playing) return;
  scene.sprites.push_back(
      {.id = sprite_id(hero_part, 1),
       .kind = "castle/bubble",
       .pose = state.tick / 10 % 2,
       .at = at,
       .layer = Layer::lights,
       .opacity = std::min(1.0F, 0.25F + static_cast<float>(hero.shield) / shield_warning)});
}

void draw_enemy(const Post& post, const Enemy& enemy, Tick now, Scene& scene) {
  const int stride = now / (enemy.chases ? 7 : 12) % 2;
  const int pose = enemy.chases && stride == 0 ? 2 : stride;
  scene.sprites.push_back(
      {.id = sprite_id(enemy_part, enemy.post),
       .kind = sprite_of(post.breed).kind,
       .pose = enemy.dazed > 0 ? 3 : pose,
       .at = on_canvas(scene, {enemy.x, post.row * tile}, post.breed == Breed::stalker ? 32 : 28),
       .mirrored = enemy.faces_left});
}

}  // namespace

void draw_cast(const Level& level, const State& state, const Character& character, Scene& scene) {
  for (const Enemy& enemy : state.enemies) draw_enemy(post_of(level, enemy), enemy, state.tick, scene);
  for (const Bullet& bullet : state.bullets) {
    if (state.phase != Phase::playing) break;
    scene.sprites.push_back({.id = sprite_id(bullet_part, (state.tick - bullet.age) & 0xff),
                             .kind = "castle/seed",
                             .at = on_canvas(scene, bullet.at),
                             .mirrored = bullet.goes_left});
  }
  draw_hero(state, character, scene);
}

}  // namespace hopline::castle
