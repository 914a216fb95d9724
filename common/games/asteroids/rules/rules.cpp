// How the ship, its bullets and the rocks move, and what happens when they meet.
#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/sim/adapter.hpp"

namespace hopline::asteroids {
namespace {

constexpr int ship_thrust = 28;
constexpr Xy ship_clearance{56 * pixel, 40 * pixel};
constexpr int bullet_radius = 9 * pixel;
// The field is at its worst after this long.
constexpr Tick ramp_ticks = 240 * ticks_per_second;

struct Circle {
  Xy at;
  int radius = 0;
};

// The dome and the two ends, a little smaller than drawn.
constexpr auto hull = std::to_array<Circle>({{{0, -2 * pixel}, 28 * pixel},
                                             {{-30 * pixel, 12 * pixel}, 14 * pixel},
                                             {{32 * pixel, 12 * pixel}, 14 * pixel}});

int ramped(int from, int to, Tick now) { return from + (to - from) * std::min(now, ramp_ticks) / ramp_ticks; }

void raise(State& state, Event event, Xy at) { state.events.raise(event, {at.x / pixel, at.y / pixel}); }

void fire(State& state, const SeatInput& input) {
  count_down(state.reloading);
  state.wants_to_fire = state.wants_to_fire || input.pressed.has(Button::primary);
  if (state.reloading > 0) return;
  const bool fires = std::exchange(state.wants_to_fire, false) || input.held.has(Button::primary);
  if (!fires || state.bullets.size() == most_of_each) return;
  state.reloading = reload_ticks;
  state.bullets.push_back({state.ship.at + nose, state.bullets_made++});
  raise(state, Event::fire, state.ship.at);
}

// Rocks come ever closer together, and faster.
void send_rock(const PlainWorld& world, State& state) {
  constexpr std::array sizes{Size::small,  Size::small,  Size::small, Size::medium, Size::medium,
                             Size::medium, Size::medium, Size::large, Size::large,  Size::gold};
  count_down(state.next_rock_in);
  if (state.next_rock_in > 0 || state.rocks.size() == most_of_each) return;
  Random random = world.random(state.tick);
  const int percent = 50 + 10 * world.setup().options[rock_speed_option];
  state.rocks.push_back(
      {.at = {field_to.x + margin, random.between(field_from.y + 24 * pixel, field_to.y - 24 * pixel)},
       .speed = (ramped(3 * pixel, 9 * pixel, state.tick) + random.between(0, 3 * pixel)) * percent / 100,
       .size = random.pick(sizes),
       .serial = state.rocks_made++});
  state.next_rock_in = 3600 / ramped(110, 720, state.tick) * random.between(60, 140) / 100;
}

// Along all the way that they have closed in this tick, so that nothing passes through at any speed.
bool strikes(const Bullet& bullet, int speed, const Rock& rock) {
  const int reach = radius_of(rock.size) + bullet_radius;
  if (std::abs(bullet.at.y - rock.at.y) > reach) return false;
  const int nearest = std::clamp(rock.at.x, bullet.at.x - speed - rock.speed, bullet.at.x);
  return are_within({nearest, bullet.at.y}, rock.at, reach);
}

bool shatters_a_rock(State& state, const Bullet& bullet, int speed) {
  const auto rock =
      std::ranges::find_if(state.rocks, [&](const Rock& each) { return strikes(bullet, speed, each); });
  if (rock == state.rocks.end()) return false;
  ++state.score;
  state.coins += rock->size == Size::gold ? gold_coins : 0;
  raise(state, rock->size == Size::gold ? Event::gold : Event::burst, rock->at);
  state.rocks.erase(rock);
  return true;
}

void move_rocks_and_bullets(const PlainWorld& world, State& state) {
  const int speed = (2 + 2 * world.setup().options[bullet_speed_option]) * pixel;
  for (Rock& rock : state.rocks) rock.at.x -= rock.speed;
  for (Bullet& bullet : state.bullets) bullet.at.x += speed;
  std::erase_if(state.rocks, [](const Rock& rock) { return rock.at.x < field_from.x - margin; });
  std::erase_if(state.bullets, [&](const Bullet& bullet) {
    return bullet.at.x > field_to.x || (state.wrecked_for == 0 && shatters_a_rock(state, bullet, speed));
  });
}

}  // namespace

void Ship::steer(Xy direction) {
  velocity = {eased(velocity.x, direction.x * ship_speed, ship_thrust),
              eased(velocity.y, direction.y * ship_speed, ship_thrust)};
  at = {std::clamp(at.x + velocity.x, field_from.x + ship_clearance.x, field_to.x - ship_clearance.x),
        std::clamp(at.y + velocity.y, field_from.y + ship_clearance.y, field_to.y - ship_clearance.y)};
}

bool Ship::touches(const Rock& rock, int slack) const {
  return std::ranges::any_of(hull, [&](const Circle& part) {
    return are_within(at + part.at, rock.at, part.radius + radius_of(rock.size) + slack);
  });
}

void Asteroids::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  const SeatInput& input = inputs[0];
  state.begin_tick();
  move_rocks_and_bullets(world, state);
  send_rock(world, state);
  if (state.wrecked_for > 0) {
    state.finished = ++state.wrecked_for >= wreck_ticks;
    return;
  }
  state.ship.steer({input.along(Button::left, Button::right), input.along(Button::up, Button::down)});
  fire(state, input);
  if (std::ranges::none_of(state.rocks, [&](const Rock& rock) { return state.ship.touches(rock); })) return;
  state.wrecked_for = 1;
  raise(state, Event::wreck, state.ship.at);
}

bool Asteroids::valid(const World& /*world*/, const State& state) {
  return state.rocks.size() <= most_of_each && state.bullets.size() <= most_of_each;
}

Standings Asteroids::standings(const World& /*world*/, const State& state) {
  return {{{.score = state.score, .coins = state.coins, .deaths = state.wrecked_for > 0 ? 1 : 0}}};
}

const Game& game() {
  static const Game game{"asteroids",
                         {{.version = 1,
                           .modes = {{.id = "arcade",
                                      .endless = true,
                                      .options = {{"bullet-speed", 1, 9, 6}, {"asteroid-speed", 1, 9, 5}}}},
                           .start = start_of<Asteroids>}}};
  return game;
}

}  // namespace hopline::asteroids
