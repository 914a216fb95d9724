// How enemies wake, patrol and chase, and what feet and bullets do to them.
#include "common/games/castle/rules/castle.hpp"

namespace hopline::castle {
namespace {

constexpr int patrol_range = 4 * tile;
// They keep their way while the hero is nearly overhead, so that it can jump over them.
constexpr int blind_spot = tile;
constexpr Tick stalker_whim_ticks = 50;
constexpr Tick squashed_ticks = 24;
constexpr int bounce_speed = 13 * pixel;
constexpr int bullet_speed = 11 * pixel;
constexpr int stalker_bald_spot = 14 * pixel;

// How far the hero may be for it to give chase. A stalker makes up its mind afresh every so often.
int sight_of(const World& world, const Post& post, Tick now) {
  if (post.breed != Breed::stalker) return 4 * tile;
  return world.random(-post.mark).branch(now / stalker_whim_ticks).chance(60) ? 9 * tile : 0;
}

int speed_of(const Level& level, const State& state, const Enemy& enemy) {
  const Post& post = post_of(level, enemy);
  const int patrol = std::array{12, 17, 29}[static_cast<std::size_t>(post.breed)] + post.pace;
  const int percent = (enemy.chases ? 125 : 100) + 60 * column_at(state.hero.at.x) / level.door;
  return patrol * percent / 100;
}

bool is_crowded(const Level& level, const State& state, const Enemy& enemy, int x) {
  return std::ranges::any_of(state.enemies, [&](const Enemy& other) {
    return other.post != enemy.post && post_of(level, other).row == post_of(level, enemy).row &&
           std::abs(other.x - x) < 2 * enemy_extent.x;
  });
}

bool can_walk_to(const Level& level, const State& state, const Enemy& enemy, int x) {
  const Post& post = post_of(level, enemy);
  const int column = column_at(x + (enemy.faces_left ? -enemy_extent.x : enemy_extent.x));
  const Cell& floor = level.at(column, post.row - 1);
  const bool is_borne =
      is_solid(floor, state.marks) || (post.breed == Breed::skater && floor.tile == Tile::water);
  return is_borne && !is_solid(level.at(column, post.row), state.marks) &&
         !is_crowded(level, state, enemy, x);
}

// One that is stopped while it chases waits where it is; one on patrol turns round.
void walk(const World& world, const State& state, Enemy& enemy) {
  const Post& post = post_of(world.level(), enemy);
  const int to_hero = state.hero.at.x - enemy.x;
  const int from_post = enemy.x - middle_of(post.column);
  enemy.chases = state.phase == Phase::playing && state.hero.at.y >= post.row * tile &&
                 std::abs(to_hero) < sight_of(world, post, state.tick);
  if (enemy.chases && std::abs(to_hero) > blind_spot) enemy.faces_left = to_hero < 0;
  if (!enemy.chases && std::abs(from_post) > patrol_range) enemy.faces_left = from_post > 0;
  const int x = enemy.x + (enemy.faces_left ? -1 : 1) * speed_of(world.level(), state, enemy);
  if (can_walk_to(world.level(), state, enemy, x)) {
    enemy.x = x;
  } else if (!enemy.chases) {
    enemy.faces_left = !enemy.faces_left;
  }
}

// Just before they come into view.
void wake_next(const Level& level, State& state) {
  if (state.next_post == std::ssize(level.posts) || state.enemies.size() == most_enemies) return;
  Enemy enemy{.post = state.next_post};
  const Post& post = post_of(level, enemy);
  enemy.x = middle_of(post.column);
  if (enemy.x > state.camera + (columns_in_view + 1) * tile || is_crowded(level, state, enemy, enemy.x))
    return;
  if (post.breed == Breed::skater || state.marks.of(post.mark) != spent) state.enemies.push_back(enemy);
  ++state.next_post;
}

Xy body_of(const Level& level, const Enemy& enemy) {
  return {enemy.x, post_of(level, enemy).row * tile + enemy_extent.y / 2};
}

// A skater gets up again, and scores only so often, so that it cannot be farmed.
void beat(const Level& level, State& state, Enemy& enemy, Event event) {
  const Post& post = post_of(level, enemy);
  const bool survives = post.breed == Breed::skater;
  const int mark = state.marks.of(post.mark);
  enemy.dazed = survives ? dazed_ticks : squashed_ticks;
  state.raise(survives ? Event::clang : event, body_of(level, enemy), mark == spent ? 0 : points_an_enemy);
  if (mark == spent) return;
  state.marks.set(post.mark, survives ? mark + 1 : spent);
  ++state.enemies_beaten;
}

bool is_spent(const Level& level, State& state, const Bullet& bullet) {
  const auto struck = std::ranges::find_if(state.enemies, [&](const Enemy& enemy) {
    return enemy.dazed == 0 && are_within(bullet.at, body_of(level, enemy), enemy_extent.x + 12 * pixel);
  });
  if (struck == state.enemies.end())
    return bullet.age >= bullet_ticks ||
           is_solid(level.at(column_at(bullet.at.x), bullet.at.y / tile), state.marks);
  post_of(level, *struck).breed == Breed::skater ? state.raise(Event::clang, bullet.at)
                                                 : beat(level, state, *struck, Event::zap);
  return true;
}

}  // namespace

void move_enemies(const World& world, State& state) {
  const Level& level = world.level();
  wake_next(level, state);
  std::erase_if(state.enemies, [&](const Enemy& enemy) {
    return (enemy.dazed == 1 && post_of(level, enemy).breed != Breed::skater) ||
           enemy.x < state.camera - columns_in_view * tile;
  });
  for (Enemy& enemy : state.enemies) enemy.dazed > 0 ? count_down(enemy.dazed) : walk(world, state, enemy);
}

void move_bullets(const Level& level, State& state, bool fires) {
  if (fires && state.ammunition > 0 && state.bullets.size() < most_bullets) {
    --state.ammunition;
    state.bullets.push_back({state.hero.at + Xy{0, 34 * pixel}, state.hero.faces_left});
    state.raise(Event::fire, state.hero.at);
  }
  for (Bullet& bullet : state.bullets) {
    bullet.at.x += bullet.goes_left ? -bullet_speed : bullet_speed;
    ++bullet.age;
  }
  std::erase_if(state.bullets, [&](const Bullet& bullet) { return is_spent(level, state, bullet); });
}

bool meet_enemies(const Level& level, State& state, Xy was_at) {
  Hero& hero = state.hero;
  for (Enemy& enemy : state.enemies) {
    const Post& post = post_of(level, enemy);
    const int feet = post.row * tile;
    const int apart = std::abs(hero.at.x - enemy.x);
    if (enemy.dazed > 0 || apart >= hero_extent.x + enemy_extent.x || hero.at.y >= feet + enemy_extent.y ||
        hero.at.y + hero_extent.y <= feet)
      continue;
    const bool comes_down = hero.at.y < was_at.y && was_at.y >= feet + enemy_extent.y / 2;
    if (comes_down && (post.breed != Breed::stalker || apart <= stalker_bald_spot)) {
      beat(level, state, enemy, Event::stomp);
      hero.velocity.y = bounce_speed;
    } else if (hero.shield == 0) {
      return false;
    }
  }
  return true;
}

}  // namespace hopline::castle
