// How ducks fly and what a shot does.
#include "common/games/ducks/rules/ducks.hpp"
#include "common/sim/adapter.hpp"

namespace hopline::ducks {
namespace {

constexpr Tick reload_ticks = 50;
constexpr Tick struck_ticks = 22;
constexpr Tick escape_ticks = 100;
constexpr Tick ticks_between_turns = 24;
constexpr int turn_percent = 30;
constexpr int fall_speed = 13 * pixel;
constexpr int escape_speed = 9 * pixel;
constexpr int out_of_sight_y = -100 * pixel;
constexpr auto slopes = std::to_array<Xy>({{97, 26}, {87, 50}, {71, 71}, {50, 87}});

void raise_at_duck(State& state, Event event, int points = 0) {
  state.events.raise(event, {state.duck.x / pixel, state.duck.y / pixel}, points);
}

int either_way(Random& random, int length) { return random.chance(50) ? length : -length; }

void release_duck(State& state, Random random) {
  state.duck = {random.between(200, 1080) * pixel, reeds_y};
  state.heading = {either_way(random, slopes.back().x), -slopes.back().y};
  state.enter(Phase::flying);
  raise_at_duck(state, Event::quack);
}

int rebound(int heading, int at, int from, int to) {
  if (at <= from) return std::abs(heading);
  return at >= to ? -std::abs(heading) : heading;
}

void fly(State& state, Random random) {
  if (state.duck.y < sky_to.y && state.age() % ticks_between_turns == 0 && random.chance(turn_percent)) {
    const Xy slope = random.pick(slopes);
    state.heading = {either_way(random, slope.x), either_way(random, slope.y)};
  }
  state.heading = {rebound(state.heading.x, state.duck.x, sky_from.x, sky_to.x),
                   rebound(state.heading.y, state.duck.y, sky_from.y, sky_to.y)};
  const int speed = speed_in(state.round());
  state.duck = state.duck + Xy{state.heading.x * speed / 100, state.heading.y * speed / 100};
}

void hit(State& state) {
  const int points = points_by_shot[static_cast<std::size_t>(shots_a_duck - 1 - state.shots)];
  state.score += points;
  state.coins += points == points_by_shot[0] ? 2 : 1;
  ++state.hits;
  state.enter(Phase::struck);
  raise_at_duck(state, Event::hit, points);
}

// A press without an aim shoots where the last one did.
void shoot(State& state, std::optional<Aim> aim) {
  if (aim)
    state.sight = {std::clamp<int>(aim->x, 0, canvas_size.x), std::clamp<int>(aim->y, 0, canvas_size.y)};
  --state.shots;
  state.shot_at = state.tick;
  state.events.raise(Event::shot, state.sight);
  if (are_within({state.sight.x * pixel, state.sight.y * pixel}, state.duck, duck_reach)) {
    hit(state);
  } else if (state.shots == 0) {
    --state.lives;
    state.enter(Phase::escaping);
    raise_at_duck(state, Event::escape);
  }
}

void reload(State& state) {
  state.shots = shots_a_duck;
  state.enter(Phase::reloading);
  raise_at_duck(state, Event::reload);
}

void fall(State& state) {
  state.duck.y += std::min(fall_speed, (4 + state.age() / 2) * pixel);
  if (state.duck.y < reeds_y) return;
  raise_at_duck(state, Event::thud);
  if (state.hits % hits_a_round == 0) raise_at_duck(state, Event::faster);
  reload(state);
}

void escape(State& state) {
  state.duck.y = std::max(out_of_sight_y, state.duck.y - escape_speed);
  if (state.age() < escape_ticks) return;
  state.finished = state.lives == 0;
  if (!state.finished) reload(state);
}

}  // namespace

// It rises with every round, by less and less, so that a duck can always be followed by eye.
int speed_in(int round) { return 22 * pixel - 18 * pixel * 24 / (23 + round); }

// The shot comes first: it is judged against the state that the player saw, before the duck moves on.
void Ducks::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.begin_tick();
  if (state.phase == Phase::flying && inputs[0].pressed.has(Button::primary)) shoot(state, inputs[0].aim);
  switch (state.phase) {
    case Phase::reloading:
      if (state.age() >= reload_ticks) release_duck(state, world.random(state.tick));
      break;
    case Phase::flying: fly(state, world.random(state.tick)); break;
    case Phase::struck:
      if (state.age() >= struck_ticks) state.enter(Phase::falling);
      break;
    case Phase::falling: fall(state); break;
    case Phase::escaping: escape(state); break;
  }
}

bool Ducks::valid(const World& /*world*/, const State& state) {
  const bool can_shoot = state.phase == Phase::flying || state.phase == Phase::reloading;
  return state.since <= state.tick && (!can_shoot || state.shots > 0) &&
         (state.lives > 0 || state.phase == Phase::escaping);
}

Standings Ducks::standings(const World& /*world*/, const State& state) {
  return {{{.score = state.score, .coins = state.coins, .deaths = first_lives - state.lives}}};
}

SeatInput hunt(const PlainWorld& world, const State& state, Skill skill) {
  const Tick reaction = by_skill(skill, 80, 60, 45);
  if (state.phase != Phase::flying || state.tick - std::max(state.since, state.shot_at) < reaction) return {};
  Random random = world.random(-state.tick);
  const int tremble = by_skill(skill, 14, 9, 0) * speed_in(state.round()) / pixel;
  const auto near = [&](int at) {
    return static_cast<std::int16_t>(at / pixel + random.between(-tremble, tremble));
  };
  return {.pressed = Buttons::of(Button::primary), .aim = Aim{near(state.duck.x), near(state.duck.y)}};
}

const Game& game() {
  static const Game game{
      "ducks", {{.version = 1, .modes = {{.id = "arcade", .endless = true}}, .start = start_of<Ducks>}}};
  return game;
}

}  // namespace hopline::ducks
