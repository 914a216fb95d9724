// Fills the HUD, the banner and the line of guidance for the followed seat.
#include <algorithm>
#include <optional>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/race.hpp"
#include "common/games/trail/rules/solo.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/hopping/grid.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {
namespace {

constexpr int rows_of_lessons = 14;
constexpr int row_that_proves_skill = 30;
constexpr int flood_alarm = 3 * flood_ticks_a_row;

constexpr Tick banner_delay = 12;  // the gag comes first
constexpr float banner_rise = 4.5F * cell_pixels;

void guide(Scene& scene, const Text& by_key, const Text& by_touch) {
  scene.guide = by_key;
  scene.touch_guide = by_touch;
}

// A word on whatever is in the next row.
void teach(const Easel& easel) {
  const Spot spot = easel.player().frog.spot;
  const Row& next = easel.course().row(spot.row + 1);
  const auto say = [&](const Text& text) { guide(easel.scene, text, text); };

  if (next.blocked.has(column_of(spot)) && next.stretch_start == 0) {
    guide(easel.scene, tr("Left or right to go round"), tr("Swipe sideways to go round"));
  } else if (!next.mushrooms.empty()) {
    say(tr("Mushrooms throw you two rows"));
  } else if (next.terrain == Terrain::road) {
    say(tr("Wait for a gap"));
  } else if (next.terrain == Terrain::river) {
    say(tr("Ride what floats"));
  }
}

void draw_solo_hud(const Easel& easel) {
  const Player& player = easel.player();
  easel.scene.hud_left = {{tr("LAND"), easel.art_at(player.furthest).name}};
  easel.scene.hud_right = {coins_field(player.coins)};
  if (!player.frog.playing()) return;

  const bool is_learning =
      player.furthest < rows_of_lessons && easel.viewer.marks.best < row_that_proves_skill;
  if (!has_set_out(easel.state)) {
    guide(easel.scene, tr("Up or {up} to hop"), tr("Tap to hop"));
  } else if (is_learning) {
    teach(easel);
  }
  warn_of_flood(easel);
}

void draw_race_hud(const Easel& easel) {
  const State& state = easel.state;
  const Racer& racer = state.race.racers[easel.viewer.followed];
  const Tick left = std::max(0, state.race.ends_at - state.tick);

  const bool is_closing = left <= grace_ticks && racer.is_racing();
  const Tick elapsed = racer.done_at > 0 ? racer.done_at : std::min(state.tick, state.race.ends_at);
  easel.scene.hud_left = {coins_field(easel.player().coins)};
  easel.scene.hud_right = {{.label = is_closing ? tr("TIME LEFT") : tr("TIME"),
                            .text = Text::verbatim(stopwatch(is_closing ? left : elapsed)),
                            .urgent = is_closing}};
}

// Advice is for the player. Someone who watches is told whose frog it is.
std::optional<Banner> banner_for(const Easel& easel) {
  const Frog& frog = easel.player().frog;
  const auto detail = [&](Message advice) {
    return easel.viewer.watched ? Text::verbatim(*easel.viewer.watched) : Text(advice);
  };

  if (frog.dead() && frog.age >= banner_delay)
    return Banner{
        .title = fate_of(frog.death).title, .detail = detail(fate_of(frog.death).advice), .good = false};
  if (!easel.world.is_race() || easel.world.is_royale()) return std::nullopt;

  const bool is_over = easel.state.tick >= easel.state.race.ends_at;
  if (frog.phase == Phase::home)
    return Banner{.title = tr("Finished!"),
                  .detail = detail(is_over ? Message{} : tr("The others are on their way"))};
  if (easel.state.race.racers[easel.viewer.followed].has_left)
    return Banner{.title = tr("Left the race"), .detail = detail({}), .good = false};
  return is_over ? std::optional(Banner{.title = tr("Time is up!"), .good = false}) : std::nullopt;
}

}  // namespace

void warn_of_flood(const Easel& easel) {
  const int flood = flood_of(easel.world, easel.state);
  if (easel.player().frog.spot.row * flood_ticks_a_row - flood > flood_alarm) return;

  guide(easel.scene, tr("The flood is coming!"), tr("The flood is coming!"));
  easel.scene.cues.push_back(
      {.kind = &rumble_cue, .tick = flood / flood_ticks_a_row, .at = easel.scene.focus});
}

void draw_hud(const Easel& easel) {
  Scene& scene = easel.scene;
  scene.score = easel.player().furthest;

  if (easel.world.is_royale()) {
    draw_royale_hud(easel);
  } else if (easel.world.is_race()) {
    draw_race_hud(easel);
  } else {
    draw_solo_hud(easel);
  }

  if (easel.world.is_royale()) scene.banner = royale_banner(easel);
  if (!scene.banner) scene.banner = banner_for(easel);
  if (scene.banner) scene.banner->at = {middle_x, scene.focus.y - banner_rise};
}

}  // namespace hopline::trail
