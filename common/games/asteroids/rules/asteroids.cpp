// How rocks come and bullets fly, and what happens when things meet.
#include "common/games/asteroids/rules/asteroids.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <vector>

#include "common/games/asteroids/rules/race.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/race_of_copies.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::asteroids {
namespace {

constexpr int bullet_radius = 9 * pixel;
// A rock's centre is at least this far from the top and the bottom.
constexpr int rock_clearance = 24 * pixel;
// The field is at its worst after this long.
constexpr Tick ramp_ticks = 240 * ticks_per_second;

// A new rock is one of these.
constexpr std::array rock_sizes{Size::small,  Size::small,  Size::small, Size::medium, Size::medium,
                                Size::medium, Size::medium, Size::large, Size::large,  Size::gold};

// From the mode's two options.
Pace pace_of(const PlainWorld& world) {
  const std::vector<int>& options = world.setup().options;
  return {.bullet_speed = (2 + 2 * options[0]) * pixel, .rock_percent = 50 + 10 * options[1]};
}

int ramped(int from, int to, Tick now) { return from + (to - from) * std::min(now, ramp_ticks) / ramp_ticks; }

void raise(State& state, Event event, Xy at) { state.events.raise(event, at / pixel); }

void fire_if_asked(State& state, const SeatInput& input) {
  count_down(state.reloading);
  if (input.pressed.has(Button::primary)) state.wants_to_fire = true;
  if (state.reloading > 0) return;

  const bool is_asked = state.wants_to_fire || input.held.has(Button::primary);
  state.wants_to_fire = false;
  if (!is_asked) return;
  if (state.bullets.size() == most_of_each) return;

  state.reloading = reload_ticks;
  state.bullets.push_back({.at = state.ship.at + nose, .serial = state.bullets_made++});
  raise(state, Event::fire, state.ship.at);
}

// Along all the way that they have closed in this tick, so that nothing passes through at any speed.
bool strikes(const Bullet& bullet, int speed, const Rock& rock) {
  const int reach = radius_of(rock.size) + bullet_radius;
  if (std::abs(bullet.at.y - rock.at.y) > reach) return false;

  const int nearest_x = std::clamp(rock.at.x, bullet.at.x - speed - rock.speed, bullet.at.x);
  return are_within({nearest_x, bullet.at.y}, rock.at, reach);
}

void score_rock(State& state, const Rock& rock) {
  const bool is_gold = rock.size == Size::gold;
  ++state.score;
  if (is_gold) state.coins += gold_coins;
  raise(state, is_gold ? Event::gold : Event::burst, rock.at);
}

}  // namespace

// Each is removed at its far edge.
void move_rocks_and_bullets(State& state, int speed) {
  for (Rock& rock : state.rocks) rock.at.x -= rock.speed;
  std::erase_if(state.rocks, [](const Rock& rock) { return rock.at.x < field_from.x - margin; });

  for (Bullet& bullet : state.bullets) bullet.at.x += speed;
  std::erase_if(state.bullets, [](const Bullet& bullet) { return bullet.at.x > field_to.x; });
}

// A bullet breaks the first rock that it strikes, and both are gone.
void break_rocks(State& state, int speed) {
  for (auto bullet = state.bullets.begin(); bullet != state.bullets.end();) {
    const auto is_struck = [&](const Rock& rock) { return strikes(*bullet, speed, rock); };
    const auto rock = std::ranges::find_if(state.rocks, is_struck);
    if (rock == state.rocks.end()) {
      ++bullet;
      continue;
    }

    score_rock(state, *rock);
    state.rocks.erase(rock);
    bullet = state.bullets.erase(bullet);
  }
}

// Rocks come ever closer together, and faster.
void send_rock_if_due(const PlainWorld& world, State& state, const Pace& pace) {
  count_down(state.next_rock_in);
  if (state.next_rock_in > 0) return;
  if (state.rocks.size() == most_of_each) return;

  const Tick ramp_tick = state.tick + pace.head_start;
  Random random = world.random(state.tick);
  const int y = random.between(field_from.y + rock_clearance, field_to.y - rock_clearance);
  const int speed = ramped(3 * pixel, 9 * pixel, ramp_tick) + random.between(0, 3 * pixel);
  state.rocks.push_back({.at = {field_to.x + margin, y},
                         .speed = speed * pace.rock_percent / 100,
                         .size = random.pick(rock_sizes),
                         .serial = state.rocks_made++});

  const int rocks_a_minute = ramped(110, 720, ramp_tick);
  const Tick usual_gap = 60 * ticks_per_second / rocks_a_minute;
  state.next_rock_in = usual_gap * random.between(60, 140) / 100;
}

void steer_and_fire(State& state, const SeatInput& input) {
  state.ship.steer({input.along(Button::left, Button::right), input.along(Button::up, Button::down)});
  fire_if_asked(state, input);
}

bool is_near_a_rock(const State& state, int slack) {
  return std::ranges::any_of(state.rocks, [&](const Rock& rock) { return state.ship.touches(rock, slack); });
}

void wreck(State& state) {
  state.wrecked_for = 1;
  raise(state, Event::wreck, state.ship.at);
}

void Asteroids::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.begin_tick();

  const Pace pace = pace_of(world);
  move_rocks_and_bullets(state, pace.bullet_speed);
  if (!state.is_wrecked()) break_rocks(state, pace.bullet_speed);
  send_rock_if_due(world, state, pace);

  if (state.is_wrecked()) {
    ++state.wrecked_for;
    state.finished = state.wrecked_for >= wreck_ticks;
  } else {
    steer_and_fire(state, inputs[0]);
    if (is_near_a_rock(state, 0)) wreck(state);
  }
}

Standings Asteroids::standings(const World& /*world*/, const State& state) {
  return {.seats = {{.score = state.score, .coins = state.coins, .deaths = state.is_wrecked() ? 1 : 0}}};
}

const Game& game() {
  constexpr Buttons buttons = direction_buttons | Buttons::of(Button::primary);
  constexpr Controls controls{.held = buttons, .pressed = buttons, .aims = false};
  static const ModeInfo arcade{.id = "arcade",
                               .endless = true,
                               .options = {{.id = "bullet-speed", .low = 1, .high = 9, .usual = 6},
                                           {.id = "asteroid-speed", .low = 1, .high = 9, .usual = 5}}};
  static const Game game{
      "asteroids",
      {{.version = 1, .modes = {arcade}, .start = start_of<Asteroids>, .controls = controls},
       race_rule_set<Race>(2, controls)}};
  return game;
}

}  // namespace hopline::asteroids
