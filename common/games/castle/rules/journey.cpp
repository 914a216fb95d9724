// The course of a game: flags, the clock, deaths, the view, and the way into the castle.
#include "common/games/castle/rules/castle.hpp"
#include "common/sim/adapter.hpp"

namespace hopline::castle {
namespace {

// The view keeps the hero between these two.
constexpr int left_margin = 5 * tile;
constexpr int right_margin = 10 * tile;
constexpr int drowning_height = ground_row * tile - 30 * pixel;
constexpr int doorstep = 4 * tile;
constexpr Tick grace_ticks = 100;
constexpr Tick first_rocket = 50;
constexpr Tick ticks_a_rocket = 16;

void follow_hero(const Level& level, State& state) {
  const int furthest = (static_cast<int>(level.columns.size()) - columns_in_view) * tile;
  state.camera = std::clamp(
      std::clamp(state.camera, state.hero.at.x - right_margin, state.hero.at.x - left_margin), 0, furthest);
}

// The enemies ahead that are still alive go back to their posts.
void stand_at_flag(const Level& level, State& state) {
  const int column = level.flags[static_cast<std::size_t>(state.flag)];
  state.hero = {.at = {middle_of(column), ground_row * tile}, .shield = state.deaths > 0 ? grace_ticks : 0};
  state.camera = state.hero.at.x;
  state.enemies.clear();
  state.bullets.clear();
  state.next_post = static_cast<int>(std::ranges::lower_bound(level.posts, column, {}, &Post::column) -
                                     level.posts.begin());
  if (state.clock == 0) state.clock = second_clock;
  follow_hero(level, state);
  state.enter(Phase::playing);
}

void die(State& state, Phase how) {
  --state.lives;
  ++state.deaths;
  state.died_at = {state.hero.at.x, std::max(state.hero.at.y, ground_row * tile)};
  state.raise(how == Phase::drowned ? Event::splash : Event::hurt, state.died_at + Xy{0, hero_extent.y / 2});
  state.enter(how);
}

void pass_landmarks(const Level& level, State& state) {
  const auto next = static_cast<std::size_t>(state.flag) + 1;
  if (next < level.flags.size() && state.hero.at.x >= middle_of(level.flags[next])) {
    ++state.flag;
    state.raise(Event::flag, {middle_of(level.flags[next]), (ground_row + 2) * tile});
  }
  if (state.hero.at.x < middle_of(level.door) - doorstep) return;
  state.raise(Event::fanfare, state.hero.at);
  state.bullets.clear();
  state.enter(Phase::home);
}

void play(const World& world, State& state, const SeatInput& input) {
  const Level& level = world.level();
  const Xy was_at = state.hero.at;
  count_down(state.clock);
  count_down(state.hero.shield);
  count_down(state.hero.spring);
  if (state.clock == hurry_clock) state.raise(Event::hurry, was_at);
  if (const Thing* block = move_hero(level, state, input)) bump_block(state, *block);
  pick_up(level, state);
  move_bullets(level, state, input.pressed.has(Button::secondary));
  if (!meet_enemies(level, state, was_at)) {
    die(state, Phase::caught);
  } else if (state.hero.at.y < drowning_height) {
    die(state, Phase::drowned);
  } else if (state.clock == 0) {
    die(state, Phase::out_of_time);
  } else {
    pass_landmarks(level, state);
  }
}

void celebrate(const World& world, State& state) {
  const int door = middle_of(world.level().door);
  move_hero(world.level(), state,
            {.held = state.hero.at.x < door - 12 * pixel ? Buttons::of(Button::right) : Buttons{}});
  if (state.age() >= first_rocket && state.age() % ticks_a_rocket == 0) {
    Random random = world.random(state.tick);
    const Event rocket = random.pick(std::array{Event::red_rocket, Event::gold_rocket, Event::blue_rocket});
    state.raise(rocket, {door + random.between(-9 * tile, 7 * tile), random.between(6 * tile, 9 * tile)});
  }
  state.finished = state.age() >= fireworks_ticks;
}

}  // namespace

// Time and lives count only at the castle.
Tally tally_of(const State& state) {
  const int share = state.phase == Phase::home ? 1 : 0;
  return {.time = share * state.seconds_left() * points_a_second,
          .lives = share * state.lives * points_a_life,
          .treasure = std::min(state.coins, 99'999) * points_a_coin,
          .enemies = state.enemies_beaten * points_an_enemy};
}

State Castle::start(const World& world) {
  State state;
  state.marks = Marks(world.level().marks);
  stand_at_flag(world.level(), state);
  return state;
}

void Castle::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.begin_tick();
  move_enemies(world, state);
  if (state.phase == Phase::playing) {
    play(world, state, inputs[0]);
  } else if (state.phase == Phase::home) {
    celebrate(world, state);
  } else if (state.age() >= dying_ticks) {
    state.finished = state.lives == 0;
    if (!state.finished) stand_at_flag(world.level(), state);
  }
  follow_hero(world.level(), state);
  state.score = tally_of(state).sum();
}

bool Castle::valid(const World& world, const State& state) {
  const Level& level = world.level();
  const auto has_a_post = [&](const Enemy& enemy) { return enemy.post < std::ssize(level.posts); };
  return state.marks.fits(level.marks) && state.flag < std::ssize(level.flags) &&
         state.next_post <= std::ssize(level.posts) && state.enemies.size() <= most_enemies &&
         std::ranges::all_of(state.enemies, has_a_post) && state.bullets.size() <= most_bullets &&
         state.since <= state.tick && state.bump.at <= state.tick &&
         (state.lives > 0 || state.phase != Phase::playing);
}

Standings Castle::standings(const World& /*world*/, const State& state) {
  const bool is_home = state.phase == Phase::home;
  return {{{.score = state.score,
            .coins = state.coins,
            .deaths = state.deaths,
            .won = state.finished && is_home}}};
}

const Game& game() {
  static const Game game{"castle", {{.version = 1, .modes = {{.id = "arcade"}}, .start = start_of<Castle>}}};
  return game;
}

}  // namespace hopline::castle
