// Fills the HUD and the banner for the followed seat.
#include <algorithm>
#include <vector>

#include "common/games/crossing/look/assets.hpp"
#include "common/games/crossing/look/drawing.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/race.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::crossing {
namespace {

constexpr int most_hearts = 5;

Text next_level_notice(int level) {
  const std::vector<Text::Argument> number{{"level", level}};
  switch (level) {
    case divers_level: return tr("On to level {level}: some turtles dive", number);
    case logs_level: return tr("On to level {level}: logs", number);
    case racer_level: return tr("On to level {level}: listen for the horn", number);
    case crocodiles_level: return tr("On to level {level}: crocodiles", number);
    default: return tr("On to level {level}", number);
  }
}

// A row of hearts, or a figure where there are none or too many to draw.
HudField lives_field(int lives) {
  HudField field{.label = tr("LIVES"), .icon = "ui/heart", .count = lives > most_hearts ? 1 : lives};
  if (lives == 0 || lives > most_hearts) field.text = plain_figure(lives);
  return field;
}

void draw_solo_hud(const World& world, const State& state, SeatId seat, Scene& scene) {
  const Player& player = state.players[seat];
  const Run& run = state.runs[seat];
  const bool has_levels = world.mode() == Mode::arcade;

  // The bonus stops falling at the far bank.
  const bool has_crossed = player.frog.phase == Phase::crossed;
  const Tick timed_until = has_crossed ? state.tick - player.frog.age : state.tick;
  const int bonus = speed_bonus(timed_until - run.set_out_at);

  if (has_levels) scene.hud_left.push_back({tr("LEVEL"), plain_figure(scene.level)});
  scene.hud_left.push_back({tr("SPEED BONUS"), plain_figure(bonus)});
  scene.hud_right = {coins_field(run.coins), lives_field(run.lives)};

  if (!has_crossed) return;
  scene.banner->detail =
      has_levels ? next_level_notice(player.crossings + 1) : tr("Speed bonus {bonus}", {{"bonus", bonus}});
}

// Of the round: all of it in the countdown, and none once it is over.
Tick time_left(const State& state) {
  return std::max(0, state.race.ends_at - std::max(state.tick, state.race.starts_at));
}

void draw_race_banner(const World& world, const State& state, SeatId seat, Scene& scene) {
  const Player& player = state.players[seat];

  if (time_left(state) == 0) {
    scene.banner.reset();  // the round's table takes its place
  } else if (state.race.placings[seat].has_left()) {
    scene.banner = {.title = tr("Left the race"), .good = false};
  } else if (is_home(world, player)) {
    scene.banner = {.title = tr("Finished!"), .detail = tr("The others are on their way")};
  } else if (player.frog.phase == Phase::crossed) {
    scene.banner->detail =
        tr_plural("{count} to go", "{count} to go", world.crossings_to_win() - player.crossings);
  }
}

void draw_race_hud(const World& world, const State& state, SeatId seat, Scene& scene) {
  const Race& race = state.race;
  const Tick left = time_left(state);

  scene.hud_left = {
      {tr("SCORE"), figure(state.players[seat].score)},
      {tr("ROUND"), tr("{round} / {rounds}", {{"round", race.round}, {"rounds", world.rounds()}})}};
  scene.hud_right = {{.label = tr("TIME"),
                      .text = Text::verbatim(stopwatch(left)),
                      .urgent = left > 0 && left <= grace_ticks}};
  scene.countdown = std::max(0, race.starts_at - state.tick);
  draw_race_banner(world, state, seat, scene);

  // The round's number stands in for a tick, so that the cue plays once wherever the round is thought to end.
  if (left == 0)
    scene.cues.push_back(
        {.kind = &round_cue, .tick = race.round, .at = {canvas_width / 2, canvas_height / 2}});
}

}  // namespace

void draw_hud(const World& world, const State& state, SeatId followed, Scene& scene) {
  const Player& player = state.players[followed];
  scene.score = player.score;
  scene.level = course_of(world, state, followed).level;

  if (!player.frog.playing()) {
    const Fate fate = fate_of(player.frog.phase);
    scene.banner = {.title = fate.title, .detail = fate.advice, .good = !player.frog.dead()};
  }

  if (world.mode() == Mode::race) {
    draw_race_hud(world, state, followed, scene);
  } else {
    draw_solo_hud(world, state, followed, scene);
  }
}

}  // namespace hopline::crossing
