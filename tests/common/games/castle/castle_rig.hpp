// A game of Castle in which the hero can be put anywhere.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "common/games/castle/look/look.hpp"  // IWYU pragma: keep
#include "common/games/castle/rules/castle.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "tests/common/games/one_seat_rig.hpp"

namespace hopline::castle {

using test::hold;

struct CastleRig : test::Rig<Castle> {
  using Rig::Rig;

  const Level& level() const { return world.level(); }

  // With no enemy about.
  void stand_at(int column, int row = ground_row) {
    state.hero = {.at = {middle_of(column), row * tile}};
    state.enemies.clear();
    state.next_post = static_cast<int>(level().posts.size());
    step();
  }

  // The first cell for which `wanted` holds, as column and row.
  Xy find(const auto& wanted) const {
    for (int column = 0; column < level().door; ++column) {
      for (int row = 0; row < rows; ++row) {
        if (wanted(level().at(column, row))) return {column, row};
      }
    }
    throw std::invalid_argument("this level has none");
  }
  Xy find(Tile kind) const {
    return find([&](const Cell& cell) { return cell.tile == kind; });
  }
  Xy find(Kind kind, Prize prize) const {
    return find([&](const Cell& cell) {
      return cell.thing && cell.thing->kind == kind && cell.thing->prize == prize;
    });
  }

  // Gives the height that it reached.
  int jump(const SeatInput& in_the_air = {}) {
    const int from = state.hero.at.y;
    int top = from;
    for (step(tap(Button::up)); !state.hero.grounded && state.phase == Phase::playing; step(in_the_air))
      top = std::max(top, state.hero.at.y);
    return top - from;
  }

  // The first of that breed on the ground, moved to `x`.
  void add_enemy(Breed breed, int x) {
    const auto post = std::ranges::find_if(
        level().posts, [&](const Post& each) { return each.breed == breed && each.row == ground_row; });
    state.enemies.push_back({.post = static_cast<int>(post - level().posts.begin()), .x = x});
  }
};

// The secret column's meadow is open ground.
inline constexpr int open_column = secret_column - 1;

struct CastleTest : testing::Test, CastleRig {};

}  // namespace hopline::castle
