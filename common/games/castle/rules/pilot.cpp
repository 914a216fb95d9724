#include "common/games/castle/rules/castle.hpp"

namespace hopline::castle {
namespace {

constexpr Tick shortest_move = 6;
// A late leap goes straight up for this long.
constexpr Tick late_ticks = 18;
constexpr int most_tries = 1500;

bool is_fresh(const Level& level, const State& state, int column, int row,
              std::initializer_list<Kind> kinds) {
  const std::optional<Thing>& thing = level.at(column, row).thing;
  return thing && std::ranges::count(kinds, thing->kind) > 0 && state.marks.of(thing->mark) == fresh;
}

bool sees_a_prize_above(const Level& level, const State& state) {
  const int column = column_at(state.hero.at.x + tile / 2);
  const int row = state.hero.at.y / tile;
  return is_fresh(level, state, column, row + 1, {Kind::coin}) ||
         is_fresh(level, state, column, row + 2, {Kind::coin, Kind::block});
}

bool stands_in_a_flower(const Level& level, const State& state) {
  return is_fresh(level, state, column_at(state.hero.at.x), state.hero.at.y / tile, {Kind::flower});
}

bool has_a_target(const Level& level, const State& state) {
  return state.bullets.empty() && std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
           const int ahead = enemy.x - state.hero.at.x;
           const Post& post = post_of(level, enemy);
           return post.breed == Breed::stalker && post.row * tile == state.hero.at.y && enemy.dazed == 0 &&
                  ahead > 0 && ahead < 5 * tile;
         });
}

}  // namespace

// A move ends on the ground. Walking into a wall is no move.
bool Pilot::try_move(const World& world, State& state, Move move) {
  const int from = state.hero.at.x;
  for (Tick age = 0; state.phase == Phase::playing && (age < shortest_move || !state.hero.grounded); ++age) {
    SeatInput input;
    input.held.set(Button::right, move == Move::walk || move == Move::leap ||
                                      (move == Move::late_leap && age >= late_ticks));
    input.held.set(Button::left, move == Move::retreat || move == Move::leap_back);
    input.pressed.set(Button::up,
                      age == 0 && move != Move::walk && move != Move::wait && move != Move::retreat);
    input.pressed.set(Button::secondary, state.ammunition > 0 && has_a_target(world.level(), state));
    plan_.push_back({state.hero.at, input});
    Castle::step(world, state, std::span(&input, 1));
  }
  return state.phase == Phase::home ||
         (state.phase == Phase::playing && (move != Move::walk || state.hero.at.x > from));
}

bool Pilot::search(const World& world, const State& state) {
  if (std::ssize(plan_) >= foresight_ || state.phase == Phase::home) return true;
  std::array moves{Move::walk, Move::leap,    Move::late_leap, Move::wait,
                   Move::hop,  Move::retreat, Move::leap_back};
  if (sees_a_prize_above(world.level(), state)) std::swap(moves[0], moves[1]);
  if (stands_in_a_flower(world.level(), state)) std::swap(moves[0], moves[3]);
  const std::size_t kept = plan_.size();
  for (const Move move : moves) {
    State after = state;
    if (tries_left_-- > 0 && try_move(world, after, move) && search(world, after)) return true;
    plan_.resize(kept);
  }
  return false;
}

// It looks further when a third of its plan is used up, and before every jump, which cannot be taken back.
SeatInput Pilot::decide(const World& world, const State& state) {
  if (state.phase != Phase::playing) return {};
  const bool is_stale = state.hero.grounded && (std::ssize(plan_) <= foresight_ * 2 / 3 ||
                                                plan_.front().input.pressed.has(Button::up));
  if (plan_.empty() || plan_.front().from != state.hero.at || is_stale) {
    std::deque<Step> old = std::exchange(plan_, {});
    tries_left_ = most_tries;
    if (!search(world, state)) plan_ = std::move(old);
  }
  if (plan_.empty()) return {};
  const SeatInput input = plan_.front().input;
  plan_.pop_front();
  return input;
}

}  // namespace hopline::castle
