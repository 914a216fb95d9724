// Blocks, coins, power-ups and flowers.
#include "common/games/castle/rules/castle.hpp"

namespace hopline::castle {
namespace {

constexpr int fastest_for_picking = 30;
// From the hero's middle to a prize's.
constexpr int grasp = 46 * pixel;

Xy centre_of(int column, int row) { return {middle_of(column), middle_of(row)}; }

void award(State& state, Prize prize, Xy at) {
  if (is_coin(prize)) {
    state.coins += worth_of(prize);
    state.raise(prize == Prize::penny ? Event::coin : Event::treasure, at,
                prize == Prize::penny ? 0 : worth_of(prize) * points_a_coin);
    return;
  }
  if (prize == Prize::life) state.lives = std::min(most_held, state.lives + 1);
  if (prize == Prize::spring) state.hero.spring = spring_ticks;
  if (prize == Prize::shield) state.hero.shield = shield_ticks;
  state.raise(prize == Prize::life ? Event::life : Event::power, at);
}

void pick_flower(State& state, Xy at) {
  state.ammunition = std::min(most_held, state.ammunition + bullets_a_flower);
  state.raise(Event::pick, at);
}

// A power-up lies on top of its block.
void try_to_take(State& state, const Thing& thing) {
  const Hero& hero = state.hero;
  const Xy at = centre_of(thing.column, thing.row + (is_block(thing.kind) ? 1 : 0));
  const bool is_there = state.marks.of(thing.mark) == (is_block(thing.kind) ? sprouted : fresh);
  if (!is_there || !are_within(hero.at + Xy{0, hero_extent.y / 2}, at, grasp)) return;
  if (thing.kind == Kind::flower && (!hero.grounded || std::abs(hero.velocity.x) > fastest_for_picking))
    return;
  state.marks.set(thing.mark, spent);
  thing.kind == Kind::flower ? pick_flower(state, at) : award(state, thing.prize, at);
}

}  // namespace

// A coin is paid as it pops out. A power-up has to be fetched, and a second bump loses it.
void bump_block(State& state, const Thing& block) {
  const int mark = state.marks.of(block.mark);
  const Xy above = centre_of(block.column, block.row + 1);
  const bool reveals = mark == fresh && block.kind == Kind::hidden_block;
  state.bump = {block.mark, state.tick, mark == fresh && is_coin(block.prize)};
  state.raise(reveals ? Event::reveal : Event::bump, centre_of(block.column, block.row));
  state.marks.set(block.mark, mark == fresh && !is_coin(block.prize) ? sprouted : spent);
  if (state.bump.paid) {
    award(state, block.prize, above);
  } else if (mark != spent) {
    state.raise(mark == fresh ? Event::sprout : Event::vanish, above);
  }
}

void pick_up(const Level& level, State& state) {
  const Xy middle = state.hero.at + Xy{0, hero_extent.y / 2};
  for (int column = column_at(middle.x - tile / 2); column <= column_at(middle.x + tile / 2); ++column) {
    for (int row = middle.y / tile - 2; row <= middle.y / tile + 1; ++row) {
      if (const std::optional<Thing>& thing = level.at(column, row).thing) try_to_take(state, *thing);
    }
  }
}

}  // namespace hopline::castle
