#include "common/games/castle/rules/prizes.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"

namespace hopline::castle {
namespace {

constexpr int fastest_for_picking = 30;  // above creeping, and well below walking
constexpr int grasp = 46 * pixel;        // from the hero's middle to a prize's

Xy middle_of_thing(const Thing& thing) { return {middle_of(thing.column), middle_of(thing.row)}; }
Xy on_top_of(const Thing& block) { return middle_of_thing(block) + Xy{0, tile}; }

// Only the larger coins show their points.
void award_coin(State& state, Prize coin, Xy at) {
  state.coins += worth_of(coin);

  if (coin == Prize::penny) {
    state.raise(Event::coin, at);
  } else {
    state.raise(Event::treasure, at, worth_of(coin) * points_a_coin);
  }
}

void award(State& state, Prize prize, Xy at) {
  switch (prize) {
    case Prize::life:
      state.lives = std::min(most_held, state.lives + 1);
      state.raise(Event::life, at);
      break;
    case Prize::spring:
      state.hero.spring = spring_ticks;
      state.raise(Event::power, at);
      break;
    case Prize::shield:
      state.hero.shield = shield_ticks;
      state.raise(Event::power, at);
      break;
    default: award_coin(state, prize, at); break;
  }
}

// Only a hero that walks slowly through it, or stands in it, picks a flower.
void try_to_pick(State& state, const Thing& flower) {
  if (!state.hero.grounded) return;
  if (std::abs(state.hero.velocity.x) > fastest_for_picking) return;

  state.marks.set(flower.mark, spent);
  state.ammunition = std::min(most_held, state.ammunition + bullets_a_flower);
  state.raise(Event::pick, middle_of_thing(flower));
}

// A coin or a flower is there from the start. A block's power-up lies on top of it once it has sprouted.
void try_to_take(State& state, const Thing& thing) {
  const Mark when_there = is_block(thing.kind) ? sprouted : fresh;
  if (state.marks.of(thing.mark) != when_there) return;

  const Xy at = is_block(thing.kind) ? on_top_of(thing) : middle_of_thing(thing);
  if (!are_within(state.hero.at + feet_to_middle, at, grasp)) return;

  if (thing.kind == Kind::flower) {
    try_to_pick(state, thing);
  } else {
    state.marks.set(thing.mark, spent);
    award(state, thing.prize, at);
  }
}

}  // namespace

void bump_block(State& state, const Thing& block) {
  const int mark = state.marks.of(block.mark);
  const bool is_first_bump = mark == fresh;
  const bool pays = is_first_bump && is_coin(block.prize);
  const bool sprouts = is_first_bump && !is_coin(block.prize);

  state.bump = {.mark = block.mark, .at = state.tick, .paid = pays};
  state.marks.set(block.mark, sprouts ? sprouted : spent);

  const bool is_revealed = is_first_bump && block.kind == Kind::hidden_block;
  state.raise(is_revealed ? Event::reveal : Event::bump, middle_of_thing(block));

  // A coin is paid as it pops out. A power-up has to be fetched, and a second bump loses it.
  if (pays) {
    award(state, block.prize, on_top_of(block));
  } else if (sprouts) {
    state.raise(Event::sprout, on_top_of(block));
  } else if (mark != spent) {
    state.raise(Event::vanish, on_top_of(block));
  }
}

void pick_up(const Level& level, State& state) {
  const Xy middle = state.hero.at + feet_to_middle;
  const int middle_row = middle.y / tile;

  // Two rows down, since a power-up belongs to the block under it.
  for (int column = column_at(middle.x - tile / 2); column <= column_at(middle.x + tile / 2); ++column) {
    for (int row = middle_row - 2; row <= middle_row + 1; ++row) {
      const std::optional<Thing>& thing = level.at(column, row).thing;
      if (thing) try_to_take(state, *thing);
    }
  }
}

}  // namespace hopline::castle
