#include "common/games/crossing/rules/solo.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

bool is_done(const World& world, const Player& player, const Run& run) {
  if (run.lives == 0) return true;
  return world.mode() == Mode::classic && player.crossings > 0;
}

void eat_flies(Player& player, Run& run, const Course& course, Tick now) {
  for (std::size_t fly = 0; fly < flies_per_level; ++fly) {
    if (course.flies[fly] != player.frog.spot) continue;
    if (has_eaten(run, fly)) continue;

    run.flies_eaten |= static_cast<std::uint8_t>(1U << fly);
    run.coins += fly_coins;
    run.fly_at = now;
    player.score += fly_points;
  }
}

int lives_earned(const Player& player) { return player.score / points_for_a_life; }

void play_solo(Player& player, Run& run, const Course& course, const SeatInput& input, Tick now) {
  const int earned_before = lives_earned(player);

  switch (player.play(course, input, now)) {
    case Event::none: break;
    case Event::landed: eat_flies(player, run, course, now); break;
    case Event::crossed: player.score += speed_bonus(now - run.set_out_at); break;
    case Event::died: --run.lives; break;
  }

  if (lives_earned(player) > earned_before) {
    ++run.lives;
    run.life_at = now;
  }
}

// After a crossing it is the next level's start, with fresh flies and a fresh speed bonus.
void return_to_start(Player& player, Run& run, Tick now) {
  if (player.frog.phase == Phase::crossed) {
    run.flies_eaten = 0;
    run.set_out_at = now;
  }
  player.respawn();
}

}  // namespace

void start_solo(const World& world, State& state) {
  const int lives = world.mode() == Mode::classic ? 1 : arcade_lives;
  state.runs.assign(state.players.size(), {.lives = lives});
}

void step_solo(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.finished = true;

  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Player& player = state.players[seat];
    Run& run = state.runs[seat];
    if (is_done(world, player, run)) continue;

    play_solo(player, run, course_of(world, state, seat), inputs[seat], state.tick);
    if (player.frog.due_back()) return_to_start(player, run, state.tick);

    if (!is_done(world, player, run)) state.finished = false;
  }
}

void rank_solo(const State& state, Standings& standings) {
  for (SeatId seat = 0; seat < standings.seats.size(); ++seat) {
    Standing& standing = standings.seats[seat];
    const auto has_more = [&](const Player& other) { return other.score > standing.score; };

    standing.coins = state.runs[seat].coins;
    standing.won = state.finished && state.runs[seat].lives > 0;
    standing.place = 1 + static_cast<int>(std::ranges::count_if(state.players, has_more));
  }
}

}  // namespace hopline::crossing
