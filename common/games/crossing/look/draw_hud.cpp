// Fills the HUD and the banner for the followed seat.
#include <fmt/format.h>

#include "common/games/crossing/look/look.hpp"
#include "common/games/crossing/rules/race.hpp"
#include "common/games/crossing/rules/solo.hpp"

namespace hopline::crossing {
namespace {

constexpr int most_hearts = 5;

std::string_view novelty_of(int level) {
  switch (level) {
    case divers_level: return ": some turtles dive";
    case logs_level: return ": logs";
    case racer_level: return ": listen for the horn";
    case crocodiles_level: return ": crocodiles";
    default: return "";
  }
}

HudField lives_field(int lives) {
  if (lives > most_hearts) return {"LIVES", std::to_string(lives), "ui/heart", 1};
  return {"LIVES", lives == 0 ? "0" : "", "ui/heart", lives};
}

void solo_hud(const World& world, const State& state, SeatId seat, Scene& scene) {
  const Player& player = state.players[seat];
  const Run& run = state.runs[seat];
  const bool crossed = player.frog.phase == Phase::crossed;
  const int bonus = speed_bonus(state.tick - (crossed ? player.frog.age : 0) - run.set_out_at);
  if (world.mode() == Mode::arcade) {
    scene.hud_left.push_back({"LEVEL", std::to_string(course_of(world, state, seat).level)});
  }
  scene.hud_left.push_back({"SPEED BONUS", std::to_string(bonus)});
  scene.hud_right = {coins_field(run.coins), lives_field(run.lives)};
  if (!crossed) return;
  const int next = player.crossings + 1;
  scene.banner->detail = world.mode() == Mode::arcade
                             ? fmt::format("On to level {}{}", next, novelty_of(next))
                             : fmt::format("Speed bonus {}", bonus);
}

void race_hud(const World& world, const State& state, SeatId seat, Scene& scene) {
  const Race& race = state.race;
  const Player& player = state.players[seat];
  const Tick left = std::max(0, race.ends_at - std::max(state.tick, race.starts_at));
  scene.hud_left = {{"SCORE", spaced(player.score)},
                    {"ROUND", fmt::format("{} / {}", race.round, world.rounds())}};
  scene.hud_right = {{.label = "TIME", .text = stopwatch(left), .urgent = left > 0 && left <= grace_ticks}};
  scene.countdown = std::max(0, race.starts_at - state.tick);
  if (left == 0) {
    scene.banner.reset();
    scene.cues.push_back({&round_cue, std::nullopt, race.round, {canvas_width / 2, canvas_height / 2}});
  } else if (is_home(world, player)) {
    scene.banner = {"Finished!", "The others are on their way"};
  } else if (player.frog.phase == Phase::crossed) {
    scene.banner->detail = fmt::format("{} to go", world.crossings_to_win() - player.crossings);
  }
}

}  // namespace

void draw_hud(const World& world, const State& state, SeatId followed, Scene& scene) {
  const Player& player = state.players[followed];
  scene.score = player.score;
  scene.level = course_of(world, state, followed).level;
  if (!player.frog.playing()) {
    const Fate fate = fate_of(player.frog.phase);
    scene.banner = {std::string(fate.title), std::string(fate.advice), !player.frog.dead()};
  }
  world.mode() == Mode::race ? race_hud(world, state, followed, scene)
                             : solo_hud(world, state, followed, scene);
}

}  // namespace hopline::crossing
