// What Asteroids tells the menus.
#include "common/games/asteroids/look/look.hpp"

#include <array>
#include <vector>

#include "common/games/asteroids/look/assets.hpp"
#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::asteroids {
namespace {

constexpr auto touch_buttons = std::to_array<TouchButton>({{Button::primary, tr("Fire"), "asteroids/bolt"}});

std::vector<Tip> tips() {
  return {
      {"asteroids/ship", tr("Steer"),
       tr("With the arrows or {up} {left} {down} {right}, or hold the pointer where you want to be."),
       tr("With the stick, or hold a finger where you want to be.")},
      {"asteroids/bolt", tr("Fire"), tr("Press or hold {primary}. Each asteroid that you break is a point."),
       tr("Press or hold Fire. Each asteroid that you break is a point.")},
      {"asteroids/large", tr("One touch ends it"), tr("They come thicker and faster the longer you last.")},
      {"asteroids/gold", tr("Go for gold"), tr("A golden asteroid pays two coins.")},
  };
}

}  // namespace

const GameLook& look() {
  static const GameLook look{
      .game = "asteroids",
      .icon = "asteroids/icon",
      .handling = {.pointing = Pointing::steers,
                   .touch_holds = Button::primary,
                   .dead_zone = {24, 24},
                   .latched = Buttons::of(Button::primary),
                   .steering = Steering::stick,
                   .touch_buttons = touch_buttons},
      .controls = tr("Arrows or {up} {left} {down} {right} to steer, {primary} to fire"),
      .touch_controls = tr("Steer with the stick, and hold Fire"),
      .pane_controls = tr("{directions}: steer   ·   {primary}: fire"),
      .tips = tips(),
      .sprites = all_sprites({rock_sprites, other_sprites}),
      .cues = each_of(cue_kinds),
      .music = {music},
      .portrayal = {.draw = drawn_by<Asteroids, draw>,
                    .outcome = told_by<Asteroids, outcome>,
                    .is_down = told_by<Asteroids, is_down>},
      .race = race_portrayal<RaceLook>};
  return look;
}

Outcome outcome(const PlainWorld& /*world*/, const State& state, SeatId /*seat*/) {
  const Text lasted = Text::verbatim(stopwatch(state.tick - state.wrecked_for));
  return {.fate = tr("Hit by an asteroid"), .progress = {{tr("Time"), lasted}}};
}

bool is_down(const PlainWorld& /*world*/, const State& state, SeatId /*seat*/) { return state.is_wrecked(); }

}  // namespace hopline::asteroids
