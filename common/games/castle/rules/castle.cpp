#include "common/games/castle/rules/castle.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "common/games/castle/rules/enemies.hpp"
#include "common/games/castle/rules/journey.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/race.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/race_of_copies.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"

namespace hopline::castle {
namespace {

constexpr int most_scoring_coins = 99'999;

// Whether each index in the state leads to something in the level.
bool fits_level(const Level& level, const State& state) {
  if (state.flag >= std::ssize(level.flags)) return false;
  if (state.next_post > std::ssize(level.posts)) return false;

  return std::ranges::all_of(state.enemies,
                             [&](const Enemy& enemy) { return enemy.post < std::ssize(level.posts); });
}

}  // namespace

Tally tally_of(const State& state) {
  Tally tally{.treasure = std::min(state.coins, most_scoring_coins) * points_a_coin,
              .enemies = state.enemies_beaten * points_an_enemy};

  // Time and lives count only at the castle.
  if (state.phase == Phase::home) {
    tally.time = state.seconds_left() * points_a_second;
    tally.lives = state.lives * points_a_life;
  }
  return tally;
}

State Castle::start(const World& world) {
  State state = OneSeatRules::start(world);
  state.marks = Marks(world.level().marks);
  stand_at_flag(world.level(), state);
  return state;
}

void Castle::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.begin_tick();
  move_enemies(world, state);

  switch (state.phase) {
    case Phase::playing: travel(world.level(), state, inputs[0]); break;
    case Phase::home: celebrate(world, state); break;
    default: play_out_death(world.level(), state); break;
  }

  follow_hero(world.level(), state);
  state.score = tally_of(state).sum();
}

bool Castle::valid(const World& world, const State& state) {
  if (state.since > state.tick || state.bump.at > state.tick) return false;
  if (state.phase == Phase::playing && state.lives == 0) return false;
  return fits_level(world.level(), state);
}

Standings Castle::standings(const World& /*world*/, const State& state) {
  const bool has_won = state.finished && state.phase == Phase::home;
  return {.seats = {{.score = state.score, .coins = state.coins, .deaths = state.deaths, .won = has_won}}};
}

const Game& game() {
  constexpr Controls controls{
      .held = Buttons::of(Button::down, Button::left, Button::right), .pressed = all_buttons, .aims = false};
  static const Game game{
      "castle",
      {{.version = 1, .modes = {{.id = "arcade"}}, .start = start_of<Castle>, .controls = controls},
       race_rule_set<Race>(2, controls)}};
  return game;
}

}  // namespace hopline::castle
