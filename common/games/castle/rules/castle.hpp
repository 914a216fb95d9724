// Castle: a platformer. This is all that the engine sees of it, and how its rules are divided.
#pragma once

#include "common/games/castle/rules/pilot.hpp"

namespace hopline::castle {

struct Castle : OneSeatRules<World, State, Pilot> {
  static State start(const World& world);
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static bool valid(const World& world, const State& state);
  static Standings standings(const World& world, const State& state);
};

// The parts of the score.
struct Tally {
  int time = 0;
  int lives = 0;
  int treasure = 0;
  int enemies = 0;

  int sum() const { return time + lives + treasure + enemies; }
};

Tally tally_of(const State& state);

// hero.cpp. Gives the block that the hero's head has struck, if any.
const Thing* move_hero(const Level& level, State& state, const SeatInput& input);
bool is_in_a_wall(const Level& level, const State& state);

// prizes.cpp
void bump_block(State& state, const Thing& block);
void pick_up(const Level& level, State& state);

// enemies.cpp
void move_enemies(const World& world, State& state);
void move_bullets(const Level& level, State& state, bool fires);
// `was_at` is where the hero was a tick ago. False if it has been caught.
bool meet_enemies(const Level& level, State& state, Xy was_at);

const Game& game();

}  // namespace hopline::castle
