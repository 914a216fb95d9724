// Fills the HUD and the banner for the followed seat.
#include <algorithm>
#include <optional>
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
    case racer_level: return tr("On to level {level}: fast cars, with horns", number);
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

// Someone who watches is soon shown the rest of the race instead.
std::optional<Banner> finish_banner(const Frog& frog, const Viewer& viewer) {
  if (!viewer.watched) return Banner{.title = tr("Finished!"), .detail = tr("The others are on their way")};
  if (frog.age >= respawn_ticks) return std::nullopt;

  return Banner{.title = tr("Finished!"), .detail = Text::verbatim(*viewer.watched)};
}

void draw_race_banner(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  const Player& player = state.players[viewer.followed];
  const Text name = Text::verbatim(viewer.watched.value_or(""));

  if (time_left(state) == 0) {
    scene.banner.reset();  // the round's table takes its place
  } else if (state.race.placings[viewer.followed].has_left()) {
    scene.banner = {.title = tr("Left the race"), .detail = name, .good = false};
  } else if (is_home(world, player)) {
    scene.banner = finish_banner(player.frog, viewer);
  } else if (player.frog.phase == Phase::crossed) {
    const int to_go = world.crossings_to_win() - player.crossings;
    scene.banner->detail = viewer.watched ? tr_plural("{name} has {count} to go", "{name} has {count} to go",
                                                      to_go, {{"name", name}})
                                          : tr_plural("{count} to go", "{count} to go", to_go);
  }
}

// Advice is for the player. Someone who watches is told whose frog it was.
Banner fate_banner(const Frog& frog, const Viewer& viewer) {
  const Fate fate = fate_of(frog.phase);
  const Text detail = viewer.watched ? Text::verbatim(*viewer.watched) : Text(fate.advice);
  return {.title = fate.title, .detail = detail, .good = !frog.dead()};
}

void draw_race_hud(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  const Race& race = state.race;
  const Tick left = time_left(state);

  scene.hud_left = {
      {.label = tr("SCORE"), .text = figure(state.players[viewer.followed].score), .is_personal = true},
      {tr("ROUND"), tr("{round} / {rounds}", {{"round", race.round}, {"rounds", world.rounds()}})}};
  scene.hud_right = {{.label = tr("TIME"),
                      .text = Text::verbatim(stopwatch(left)),
                      .urgent = left > 0 && left <= grace_ticks}};
  scene.countdown = std::max(0, race.starts_at - state.tick);
  draw_race_banner(world, state, viewer, scene);

  // The round's number stands in for a tick, so that the cue plays once wherever the round is thought to end.
  if (left == 0)
    scene.cues.push_back(
        {.kind = &round_cue, .tick = race.round, .at = {canvas_width / 2, canvas_height / 2}});
}

}  // namespace

void draw_hud(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  const Player& player = state.players[viewer.followed];
  scene.score = player.score;
  scene.level = course_of(world, state, viewer.followed).level;
  if (!player.frog.playing()) scene.banner = fate_banner(player.frog, viewer);

  if (world.mode() == Mode::race) {
    draw_race_hud(world, state, viewer, scene);
  } else {
    draw_solo_hud(world, state, viewer.followed, scene);
  }

  if (scene.banner) scene.banner->at = opposite_half(point_of(player.frog.spot));
}

}  // namespace hopline::crossing
