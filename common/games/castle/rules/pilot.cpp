#include "common/games/castle/rules/pilot.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <deque>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "common/games/castle/rules/castle.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/race.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/input.hpp"
#include "common/sim/quirks.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {
namespace {

constexpr Tick shortest_move = 6;
constexpr Tick late_leap_ticks = 18;  // for which it goes straight up
constexpr int firing_range = 5 * tile;
// A server plays seven bots at once.
constexpr int most_tries_in_a_race = 120;

bool holds_fresh(const Level& level, const State& state, int column, int row, Kind kind) {
  const std::optional<Thing>& thing = level.at(column, row).thing;
  return thing && thing->kind == kind && state.marks.of(thing->mark) == fresh;
}

bool sees_a_prize_above(const Level& level, const State& state) {
  const int column = column_at(state.hero.at.x + tile / 2);
  const int row = state.hero.at.y / tile;

  return holds_fresh(level, state, column, row + 1, Kind::coin) ||
         holds_fresh(level, state, column, row + 2, Kind::coin) ||
         holds_fresh(level, state, column, row + 2, Kind::block);
}

bool stands_in_a_flower(const Level& level, const State& state) {
  return holds_fresh(level, state, column_at(state.hero.at.x), state.hero.at.y / tile, Kind::flower);
}

// It saves its bullets for stalkers.
bool is_a_target(const Level& level, const Hero& hero, const Enemy& enemy) {
  const Post& post = post_of(level, enemy);
  if (post.breed != Breed::stalker || enemy.dazed > 0) return false;
  if (post.floor_height() != hero.at.y) return false;

  const int ahead = enemy.x - hero.at.x;
  return ahead > 0 && ahead < firing_range;
}

// One bullet at a time.
bool should_fire(const Level& level, const State& state) {
  if (state.ammunition == 0 || !state.bullets.empty()) return false;
  return std::ranges::any_of(state.enemies,
                             [&](const Enemy& enemy) { return is_a_target(level, state.hero, enemy); });
}

// The buttons for a move that began `age` ticks ago.
SeatInput input_for(Move move, Tick age) {
  const bool is_late_part = move == Move::late_leap && age >= late_leap_ticks;
  const bool stays_on_ground = move == Move::walk || move == Move::wait || move == Move::retreat;

  SeatInput input;
  input.held.set(Button::right, move == Move::walk || move == Move::leap || is_late_part);
  input.held.set(Button::left, move == Move::retreat || move == Move::leap_back);
  input.pressed.set(Button::up, age == 0 && !stays_on_ground);
  return input;
}

// Walking comes first, unless there is a prize to jump for or a flower to stop in.
auto moves_to_try(const Level& level, const State& state) {
  std::array moves{Move::walk, Move::leap,    Move::late_leap, Move::wait,
                   Move::hop,  Move::retreat, Move::leap_back};
  const auto try_first = [&](Move move) { std::iter_swap(moves.begin(), std::ranges::find(moves, move)); };

  if (sees_a_prize_above(level, state)) try_first(Move::leap);
  if (stands_in_a_flower(level, state)) try_first(Move::wait);
  return moves;
}

// With no enemy within `room`.
bool can_dawdle(const State& state, int room) {
  const auto is_near = [&](const Enemy& enemy) { return std::abs(enemy.x - state.hero.at.x) < room; };
  return state.hero.grounded && std::ranges::none_of(state.enemies, is_near);
}

}  // namespace

SeatInput Pilot::decide(const World& world, const State& state) {
  if (state.phase != Phase::playing) return {};

  // If no safe plan is found, the old one is better than none.
  if (needs_a_new_plan(state.hero)) {
    std::deque<Step> old_plan = std::exchange(plan_, {});
    tries_left_ = most_tries_;
    const bool is_found = extend_plan(world, state);
    if (!is_found) plan_ = std::move(old_plan);
  }
  if (plan_.empty()) return {};

  const SeatInput input = plan_.front().input;
  plan_.pop_front();
  return input;
}

bool Pilot::needs_a_new_plan(const Hero& hero) const {
  if (plan_.empty()) return true;
  if (plan_.front().from != hero.at) return true;
  if (!hero.grounded) return false;

  // It looks further when a third of its plan is used up, and before every jump, which cannot be taken back.
  const bool is_running_short = std::ssize(plan_) <= foresight_ * 2 / 3;
  return is_running_short || plan_.front().input.pressed.has(Button::up);
}

// A depth-first search. If it fails, the plan is left as it was.
bool Pilot::extend_plan(const World& world, const State& state) {
  if (std::ssize(plan_) >= foresight_) return true;
  if (state.phase == Phase::home) return true;

  const std::size_t kept = plan_.size();
  for (const Move move : moves_to_try(world.level(), state)) {
    if (tries_left_ == 0) return false;
    --tries_left_;

    State after = state;
    bool is_safe = try_move(world, after, move);
    if (is_safe) is_safe = extend_plan(world, after);
    if (is_safe) return true;

    plan_.resize(kept);
  }
  return false;
}

// Plays a move on `state` and adds it to the plan. False if the hero dies, or walks into a wall.
bool Pilot::try_move(const World& world, State& state, Move move) {
  const int from_x = state.hero.at.x;

  for (Tick age = 0; state.phase == Phase::playing; ++age) {
    if (age >= shortest_move && state.hero.grounded) return move != Move::walk || state.hero.at.x > from_x;

    SeatInput input = input_for(move, age);
    input.pressed.set(Button::secondary, should_fire(world.level(), state));
    plan_.push_back({state.hero.at, input});
    Castle::step(world, state, std::span(&input, 1));
  }
  return state.phase == Phase::home;
}

// It stops to dawdle now and then, and thinks afresh when it goes on.
SeatInput Race::Pilot::decide(const World& world, const State& state, const Quirks& quirks) {
  const Skill skill = quirks.skill();
  const int idleness = by_skill(skill, 50, 30, 12) + quirks.random(0).between(-10, 10);
  const bool is_distracted = quirks.is_distracted(state.tick, idleness, by_skill(skill, 54, 42, 30));

  if (is_distracted && can_dawdle(state, by_skill(skill, 0, 1, 3) * tile)) {
    planner_.reset();
    return state.hero.velocity.x == 0 ? SeatInput{} : tap(Button::down);
  }

  if (!planner_) planner_.emplace(by_skill(skill, 24, 45, 70), most_tries_in_a_race);
  return planner_->decide(world, state);
}

}  // namespace hopline::castle
