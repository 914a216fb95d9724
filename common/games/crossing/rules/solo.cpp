#include "common/games/crossing/rules/solo.hpp"

namespace hopline::crossing {
namespace {

bool is_done(const World& world, const Player& player, const Run& run) {
  return run.lives == 0 || (world.mode() == Mode::classic && player.crossings > 0);
}

void eat_fly(Player& player, Run& run, const Course& course, Tick now) {
  for (std::size_t fly = 0; fly < flies_per_level; ++fly) {
    if (course.flies[fly] != player.frog.spot || has_eaten(run, fly)) continue;
    run.flies_eaten |= static_cast<std::uint8_t>(1U << fly);
    run.coins += fly_coins;
    run.fly_at = now;
    player.score += fly_points;
  }
}

void play_solo(Player& player, Run& run, const Course& course, const SeatInput& input, Tick now) {
  const int lives_earned = player.score / points_for_a_life;
  switch (player.play(course, input, now)) {
    case Event::none: break;
    case Event::landed: eat_fly(player, run, course, now); break;
    case Event::crossed: player.score += speed_bonus(now - run.set_out_at); break;
    case Event::died: --run.lives; break;
  }
  if (player.score / points_for_a_life > lives_earned) {
    ++run.lives;
    run.life_at = now;
  }
}

void return_to_start(Player& player, Run& run, Tick now) {
  if (player.frog.phase == Phase::crossed) {
    run.flies_eaten = 0;
    run.set_out_at = now;
  }
  player.respawn();
}

}  // namespace

void start_solo(const World& world, State& state) {
  state.runs.assign(state.players.size(), {.lives = world.mode() == Mode::classic ? 1 : arcade_lives});
}

void step_solo(const World& world, State& state, std::span<const SeatInput> inputs) {
  state.finished = true;
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Player& player = state.players[seat];
    Run& run = state.runs[seat];
    if (is_done(world, player, run)) continue;
    play_solo(player, run, course_of(world, state, seat), inputs[seat], state.tick);
    if (player.frog.due_back()) return_to_start(player, run, state.tick);
    state.finished = state.finished && is_done(world, player, run);
  }
}

void rank_solo(const State& state, Standings& standings) {
  for (SeatId seat = 0; Standing & standing : standings.seats) {
    const Run& run = state.runs[seat++];
    standing.coins = run.coins;
    standing.won = state.finished && run.lives > 0;
    standing.place += static_cast<int>(std::ranges::count_if(
        state.players, [&](const Player& other) { return other.score > standing.score; }));
  }
}

}  // namespace hopline::crossing
