#include "common/games/trail/rules/trail.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/moves.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/race.hpp"
#include "common/games/trail/rules/royale.hpp"
#include "common/games/trail/rules/solo.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

constexpr Controls trail_controls{
    .held = direction_buttons, .pressed = direction_buttons | Buttons::of(Button::primary), .aims = false};

RuleSet first_rule_set() {
  return {.version = 1,
          .modes = {{.id = "endless", .endless = true, .counts_down = false},
                    {.id = "daily", .endless = true, .daily = true, .counts_down = false},
                    {.id = "race",
                     .fewest_seats = 2,
                     .most_seats = most_racers,
                     .options = {{.id = "tricks", .low = 0, .high = 1, .usual = 1}}}},
          .start = start_of<Trail>,
          .controls = trail_controls,
          .notices_leaving = true};
}

RuleSet second_rule_set() {
  return {.version = 2,
          .modes = {{.id = "royale",
                     .fewest_seats = 2,
                     .most_seats = most_in_a_royale,
                     .options = {{.id = "tricks", .low = 0, .high = 1, .usual = 1},
                                 {.id = fill_option, .low = 0, .high = 1, .usual = 1}}}},
          .start = start_of<Trail>,
          .controls = trail_controls,
          .notices_leaving = true};
}

void step_by_mode(const World& world, State& state, Moves moves) {
  if (world.is_royale()) {
    step_royale(world, state, moves);
  } else if (world.is_race()) {
    step_race(world, state, moves);
  } else {
    step_solo(world, state, moves.of(0));
  }
}

bool is_valid_player(const Player& player, const World& world) {
  const Frog& frog = player.frog;
  const int highest = std::max({frog.spot.row, frog.target.row, frog.grass.row, player.furthest});
  return is_valid(frog) && highest <= world.goal();
}

bool is_valid_trick(const Trick& trick, const State& state) {
  return trick.kind >= Gift::gust && std::cmp_less(std::max(trick.from, trick.to), state.players.size());
}

}  // namespace

State Trail::start(const World& world) {
  State state{.players = std::vector<Player>(world.setup().seats)};

  if (world.is_royale()) {
    start_royale(state);
  } else if (world.is_race()) {
    start_race(state);
  }
  return state;
}

void Trail::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  step_by_mode(world, state, {inputs});
}

void Trail::step_seat(const World& world, State& state, SeatId seat, const SeatInput& input) {
  step_by_mode(world, state, {{&input, 1}, seat});
}

bool Trail::is_out(const World& world, const State& state, SeatId seat) {
  return world.is_royale() && has_bowed_out(state, seat);
}

// Decoding has already held each number to its range, and each list to its length.
bool Trail::valid(const World& world, const State& state) {
  if (state.run.entered_at > state.clock()) return false;
  if (state.run.flood > state.players[0].furthest * flood_ticks_a_row + flood_ticks_a_row) return false;

  return std::ranges::all_of(state.players,
                             [&](const Player& each) { return is_valid_player(each, world); }) &&
         std::ranges::all_of(state.race.tricks,
                             [&](const Trick& each) { return is_valid_trick(each, state); });
}

Standings Trail::standings(const World& world, const State& state) {
  Standings standings;
  standings.seats.reserve(state.players.size());
  for (const Player& player : state.players) {
    standings.seats.push_back({.score = player.furthest,
                               .coins = player.coins,
                               .deaths = player.deaths,
                               .progress = player.furthest});
  }

  if (world.is_royale()) {
    rank_royale(state, standings);
  } else if (world.is_race()) {
    rank_race(world, state, standings);
  }
  return standings;
}

const Game& game() {
  static const Game game{"trail", {first_rule_set(), second_rule_set()}};
  return game;
}

}  // namespace hopline::trail
