// How the runner moves, and what happens when it meets a thing.
#include "common/games/runner/rules/runner.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <vector>

#include "common/games/runner/rules/race.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/race_of_copies.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {
namespace {

constexpr Tick ticks_a_point = 6;
constexpr int half_width = 18 * pixel;
constexpr int standing_height = 82 * pixel;
constexpr int rolling_height = 46 * pixel;
constexpr Xy coin_middle{0, 22 * pixel};

// Half the width, and the height, in pixels, by `Kind`. Obstacles are smaller than drawn, and coins larger.
constexpr auto extents = std::to_array<Xy>({{20, 90}, {44, 50}, {26, 66}, {52, 480}, {36, 480}, {30, 48}});

void raise(State& state, Event event, Xy from_feet) {
  state.events.raise(event, {feet.x + (state.travelled + from_feet.x) / pixel, feet.y - from_feet.y / pixel});
}

// In the air a roll is a dive, and is rolled out on the ground.
void roll_if_asked(State& state, const SeatInput& input) {
  const bool rolls_on = input.held.has(Button::down) && state.rolling == 1;
  if (!input.pressed.has(Button::down) && !rolls_on) return;

  if (state.rolling == 0) raise(state, Event::roll, {0, state.height});
  state.rolling = roll_ticks;
  state.climb = state.is_on_ground() ? 0 : -dive_speed;
}

// A press is kept for a moment, unless a roll is asked for.
void jump_if_asked(State& state, const SeatInput& input) {
  count_down(state.wants_to_jump);
  if (input.pressed.has(Button::up) || input.pressed.has(Button::primary))
    state.wants_to_jump = patience_ticks;
  if (input.pressed.has(Button::down)) state.wants_to_jump = 0;

  if (state.wants_to_jump == 0) return;
  if (!state.is_on_ground()) return;

  state.climb = jump_speed;
  state.wants_to_jump = 0;
  state.rolling = 0;
  raise(state, Event::jump, {});
}

void rise_or_fall(State& state) {
  if (state.is_on_ground()) count_down(state.rolling);
  if (state.is_on_ground() && state.climb == 0) return;

  state.height = std::max(0, state.height + state.climb);
  if (state.is_on_ground()) {
    state.climb = 0;
    raise(state, Event::land, {});
  } else {
    state.climb = std::max(-dive_speed, state.climb - gravity);
  }
}

void use_power(State& state, const SeatInput& input) {
  count_down(state.power);
  if (state.power == power_warning) raise(state, Event::fade, {});

  if (!state.is_bar_full()) return;
  if (!input.pressed.has(Button::secondary)) return;

  state.charge = 0;
  state.power = power_ticks;
  raise(state, Event::power, {0, state.height + rolling_height});
}

bool touches(const State& state, const Thing& thing) {
  const Xy extent = entry_for(thing.kind, extents) * pixel;
  if (std::abs(thing.at.x) >= half_width + extent.x) return false;

  const int head = state.height + (state.rolling > 0 ? rolling_height : standing_height);
  return state.height < thing.at.y + extent.y && head > thing.at.y;
}

// A coin always pays, but does not fill the bar while that drains.
void take_coin(State& state, const Thing& coin) {
  ++state.coins;
  raise(state, Event::coin, coin.at + coin_middle);
  if (state.power > 0 || state.is_bar_full()) return;

  ++state.charge;
  if (state.is_bar_full()) raise(state, Event::ready, {});
}

// True if that is the end of the thing.
bool run_into(State& state, const Thing& thing) {
  if (thing.kind == Kind::coin) {
    take_coin(state, thing);
    return true;
  }

  const Xy impact{thing.at.x / 2, state.height + rolling_height};
  if (state.power > 0) {
    raise(state, Event::smash, impact);
    return true;
  }

  raise(state, Event::crash, impact);
  state.crashed_for = 1;
  return false;
}

}  // namespace

void move_runner(State& state, const SeatInput& input) {
  roll_if_asked(state, input);
  jump_if_asked(state, input);
  rise_or_fall(state);
  use_power(state, input);
}

// The runner stays put, and the course moves.
void scroll_course(State& state) {
  const int speed = state.speed();
  state.travelled += speed;

  for (Thing& thing : state.things) thing.at.x -= speed;
  std::erase_if(state.things, [](const Thing& thing) { return thing.at.x < furthest_behind; });
}

void meet_things(State& state) {
  for (auto thing = state.things.begin(); thing != state.things.end();) {
    bool is_gone = false;
    if (touches(state, *thing)) is_gone = run_into(state, *thing);

    thing = is_gone ? state.things.erase(thing) : thing + 1;
  }
}

void play_out_crash(State& state) {
  rise_or_fall(state);
  ++state.crashed_for;
  state.finished = state.crashed_for >= crash_ticks;
}

void Runner::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.begin_tick();
  if (state.has_crashed()) {
    play_out_crash(state);
    return;
  }

  move_runner(state, inputs[0]);
  scroll_course(state);
  meet_things(state);
  lay_course(world, state);

  state.score = state.tick / ticks_a_point;
}

Standings Runner::standings(const World& /*world*/, const State& state) {
  return {.seats = {{.score = state.score, .coins = state.coins, .deaths = state.has_crashed() ? 1 : 0}}};
}

const Game& game() {
  constexpr Controls controls{
      .held = Buttons::of(Button::down),
      .pressed = Buttons::of(Button::up, Button::down, Button::primary, Button::secondary),
      .aims = false};
  static const Game game{"runner",
                         {{.version = 1,
                           .modes = {{.id = "arcade", .endless = true}},
                           .start = start_of<Runner>,
                           .controls = controls},
                          race_rule_set<Race>(2, controls)}};
  return game;
}

}  // namespace hopline::runner
