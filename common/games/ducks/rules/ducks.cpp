// How ducks fly and what a shot does.
#include "common/games/ducks/rules/ducks.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <span>

#include "common/games/ducks/rules/race.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/race_of_copies.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::ducks {
namespace {

// For a hit with the first, second and third shot.
constexpr std::array<int, shots_a_duck> points_by_shot{100, 75, 50};
constexpr std::array<int, shots_a_duck> coins_by_shot{2, 1, 1};

constexpr Tick reload_ticks = 50;
constexpr Tick struck_ticks = 22;
constexpr Tick escape_ticks = 100;
constexpr Tick ticks_between_turns = 24;
constexpr int turn_percent = 30;

constexpr int fastest_fall = 13 * pixel;
constexpr int escape_speed = 9 * pixel;
constexpr int out_of_sight_y = -100 * pixel;
constexpr int release_margin = 200;  // pixels from either side

// The headings that a duck can take, from the flattest to the steepest.
constexpr auto slopes = std::to_array<Xy>({{97, 26}, {87, 50}, {71, 71}, {50, 87}});

void raise_at_duck(State& state, Event event, int points = 0) {
  state.events.raise(event, state.duck / pixel, points);
}

int either_way(Random& random, int length) { return random.chance(50) ? length : -length; }

// A heading along one axis, turned back at either end of the sky.
int rebound(int heading, int at, int from, int to) {
  if (at <= from) return std::abs(heading);
  if (at >= to) return -std::abs(heading);
  return heading;
}

// Once it is up in the sky, a duck may take a new heading every so often.
void turn_at_random(State& state, Random random) {
  if (state.duck.y >= sky_to.y) return;
  if (state.age() % ticks_between_turns != 0) return;

  const bool turns = random.chance(turn_percent);
  if (!turns) return;

  const Xy slope = random.pick(slopes);
  state.heading.x = either_way(random, slope.x);
  state.heading.y = either_way(random, slope.y);
}

void hit(State& state, int bonus) {
  const auto misses = static_cast<std::size_t>(shots_a_duck - 1 - state.shots);
  const int points = points_by_shot[misses] + bonus;
  state.score += points;
  state.coins += coins_by_shot[misses];
  ++state.hits;

  state.enter(Phase::struck);
  raise_at_duck(state, Event::hit, points);
}

void lose_duck(State& state) {
  --state.lives;
  state.enter(Phase::escaping);
  raise_at_duck(state, Event::escape);
}

void fall_and_reload(State& state) {
  if (!fall(state)) return;

  if (state.hits % hits_a_round == 0) raise_at_duck(state, Event::faster);
  reload(state);
}

void escape(State& state) {
  flee(state);
  if (state.age() < escape_ticks) return;

  state.finished = state.lives == 0;
  if (!state.finished) reload(state);
}

}  // namespace

void release_duck(State& state, Random random) {
  state.duck = {random.between(release_margin, canvas_size.x - release_margin) * pixel, reeds_y};
  state.heading = {either_way(random, slopes.back().x), -slopes.back().y};

  state.enter(Phase::flying);
  raise_at_duck(state, Event::quack);
}

void fly(State& state, Random random, int speed) {
  turn_at_random(state, random);
  state.heading = {rebound(state.heading.x, state.duck.x, sky_from.x, sky_to.x),
                   rebound(state.heading.y, state.duck.y, sky_from.y, sky_to.y)};

  state.duck = state.duck + state.heading * speed / 100;
}

void shoot(State& state, std::optional<Aim> aim, int bonus) {
  if (aim)
    state.sight = {std::clamp<int>(aim->x, 0, canvas_size.x), std::clamp<int>(aim->y, 0, canvas_size.y)};

  --state.shots;
  state.shot_at = state.tick;
  state.events.raise(Event::shot, state.sight);

  if (are_within(state.sight * pixel, state.duck, duck_reach)) {
    hit(state, bonus);
  } else if (state.shots == 0) {
    lose_duck(state);
  }
}

void reload(State& state) {
  state.shots = shots_a_duck;
  state.enter(Phase::reloading);
  raise_at_duck(state, Event::reload);
}

void hang(State& state) {
  if (state.age() >= struck_ticks) state.enter(Phase::falling);
}

bool fall(State& state) {
  const int speed = (4 + state.age() / 2) * pixel;
  state.duck.y += std::min(fastest_fall, speed);
  if (state.duck.y < reeds_y) return false;

  raise_at_duck(state, Event::thud);
  return true;
}

bool flee(State& state) {
  state.duck.y = std::max(out_of_sight_y, state.duck.y - escape_speed);
  return state.duck.y == out_of_sight_y;
}

// It rises with every round, by less and less, so that a duck can always be followed by eye.
int speed_in(int round) {
  constexpr int first_speed = 4 * pixel;
  constexpr int limit = 22 * pixel;
  constexpr int rounds_to_halfway = 24;
  return limit - (limit - first_speed) * rounds_to_halfway / (rounds_to_halfway + round - 1);
}

void Ducks::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.begin_tick();

  // The shot comes first: it is judged against the state that the player saw, before the duck moves on.
  const SeatInput& input = inputs[0];
  if (state.phase == Phase::flying && input.pressed.has(Button::primary)) shoot(state, input.aim);

  switch (state.phase) {
    case Phase::reloading:
      if (state.age() >= reload_ticks) release_duck(state, world.random(state.tick));
      break;
    case Phase::flying: fly(state, world.random(state.tick), speed_in(state.round())); break;
    case Phase::struck: hang(state); break;
    case Phase::falling: fall_and_reload(state); break;
    case Phase::escaping: escape(state); break;
  }
}

bool Ducks::valid(const World& /*world*/, const State& state) {
  if (state.since > state.tick) return false;

  const bool needs_a_shot = state.phase == Phase::flying || state.phase == Phase::reloading;
  if (needs_a_shot && state.shots == 0) return false;

  return state.lives > 0 || state.phase == Phase::escaping;
}

Standings Ducks::standings(const World& /*world*/, const State& state) {
  return {.seats = {{.score = state.score, .coins = state.coins, .deaths = first_lives - state.lives}}};
}

const Game& game() {
  constexpr Controls controls{.held = {}, .pressed = Buttons::of(Button::primary), .aims = true};
  static const Game game{"ducks",
                         {{.version = 1,
                           .modes = {{.id = "arcade", .endless = true}},
                           .start = start_of<Ducks>,
                           .controls = controls},
                          race_rule_set<Race>(2, controls)}};
  return game;
}

}  // namespace hopline::ducks
