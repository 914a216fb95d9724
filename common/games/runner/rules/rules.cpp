// How the runner moves, and what happens when it meets a thing.
#include "common/games/runner/rules/runner.hpp"
#include "common/sim/adapter.hpp"

namespace hopline::runner {
namespace {

constexpr int half_width = 18 * pixel;
constexpr int standing_height = 82 * pixel;
constexpr int rolling_height = 46 * pixel;
constexpr std::size_t most_things = 64;

// Half the width, and the height, by `Kind`. Obstacles are smaller than drawn, and coins larger.
constexpr Xy extent_of(Kind kind) {
  constexpr auto extents = std::to_array<Xy>({{20, 90}, {44, 50}, {26, 66}, {52, 480}, {36, 480}, {30, 48}});
  const Xy extent = extents[static_cast<std::size_t>(kind)];
  return {extent.x * pixel, extent.y * pixel};
}

void raise(State& state, Event event, Xy at) {
  state.events.raise(event, {feet.x + (state.travelled + at.x) / pixel, feet.y - at.y / pixel});
}

// In the air a roll is a dive, and is rolled out on the ground.
void obey(State& state, const SeatInput& input) {
  count_down(state.wants_to_jump);
  if (input.pressed.has(Button::up) || input.pressed.has(Button::primary))
    state.wants_to_jump = patience_ticks;
  if (input.pressed.has(Button::down)) state.wants_to_jump = 0;
  if (input.pressed.has(Button::down) || (input.held.has(Button::down) && state.rolling == 1)) {
    if (state.rolling == 0) raise(state, Event::roll, {0, state.height});
    state.rolling = roll_ticks;
    state.climb = state.height > 0 ? -dive_speed : 0;
  }
  if (state.wants_to_jump > 0 && state.height == 0) {
    state.climb = jump_speed;
    state.wants_to_jump = state.rolling = 0;
    raise(state, Event::jump, {});
  }
}

void move(State& state) {
  if (state.height == 0) count_down(state.rolling);
  if (state.height == 0 && state.climb == 0) return;
  state.height = std::max(0, state.height + state.climb);
  state.climb = state.height == 0 ? 0 : std::max(-dive_speed, state.climb - gravity);
  if (state.height == 0) raise(state, Event::land, {});
}

void use_power(State& state, const SeatInput& input) {
  count_down(state.power);
  if (state.power == power_warning) raise(state, Event::fade, {});
  if (state.charge < coins_a_bar || !input.pressed.has(Button::secondary)) return;
  state.charge = 0;
  state.power = power_ticks;
  raise(state, Event::power, {0, state.height + rolling_height});
}

bool touches(const State& state, const Thing& thing) {
  const Xy extent = extent_of(thing.kind);
  const int head = state.height + (state.rolling > 0 ? rolling_height : standing_height);
  return std::abs(thing.at.x) < half_width + extent.x && state.height < thing.at.y + extent.y &&
         head > thing.at.y;
}

void take_coin(State& state, const Thing& coin) {
  ++state.coins;
  raise(state, Event::coin, coin.at + Xy{0, 22 * pixel});
  if (state.power > 0 || state.charge == coins_a_bar) return;
  if (++state.charge == coins_a_bar) raise(state, Event::ready, {});
}

// True if that is the end of the thing.
bool meet(State& state, const Thing& thing) {
  if (!touches(state, thing)) return false;
  if (thing.kind == Kind::coin) {
    take_coin(state, thing);
    return true;
  }
  raise(state, state.power > 0 ? Event::smash : Event::crash,
        {thing.at.x / 2, state.height + rolling_height});
  if (state.power == 0) state.crashed_for = 1;
  return state.power > 0;
}

}  // namespace

void Runner::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.begin_tick();
  if (state.crashed_for > 0) {
    move(state);
    state.finished = ++state.crashed_for >= crash_ticks;
    return;
  }
  obey(state, inputs[0]);
  move(state);
  use_power(state, inputs[0]);
  state.travelled += state.speed();
  state.score = state.tick / ticks_a_point;
  for (Thing& thing : state.things) thing.at.x -= state.speed();
  std::erase_if(state.things,
                [&](const Thing& thing) { return thing.at.x < furthest_behind || meet(state, thing); });
  lay_course(world, state);
}

bool Runner::valid(const World& /*world*/, const State& state) { return state.things.size() <= most_things; }

Standings Runner::standings(const World& /*world*/, const State& state) {
  return {{{.score = state.score, .coins = state.coins, .deaths = state.crashed_for > 0 ? 1 : 0}}};
}

// It times each jump and roll to be half done at the obstacle. At full skill it leaves the bar alone,
// which is what proves that every course can be passed.
SeatInput run(const PlainWorld& world, const State& state, Skill skill) {
  if (state.charge == coins_a_bar && skill != Skill::expert) return tap(Button::secondary);
  const auto next = std::ranges::find_if(
      state.things, [](const Thing& thing) { return thing.kind != Kind::coin && thing.at.x > 0; });
  if (next == state.things.end() || state.height > 0) return {};
  const int sloppiness = by_skill(skill, 14, 8, 0);
  const Tick lead = (hangs(next->kind) ? roll_ticks : jump_ticks) / 2 +
                    world.random(-next->serial).between(-sloppiness, sloppiness);
  if (next->at.x > lead * state.speed()) return {};
  if (!hangs(next->kind)) return tap(Button::up);
  return state.rolling > 0 ? SeatInput{} : tap(Button::down);
}

const Game& game() {
  static const Game game{
      "runner", {{.version = 1, .modes = {{.id = "arcade", .endless = true}}, .start = start_of<Runner>}}};
  return game;
}

}  // namespace hopline::runner
