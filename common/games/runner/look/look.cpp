// What Runner tells the menus.
#include "common/games/runner/look/look.hpp"

#include <array>
#include <vector>

#include "common/games/runner/look/assets.hpp"
#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::runner {
namespace {

constexpr auto touch_buttons = std::to_array<TouchButton>({{Button::down, tr("Roll"), "runner/roll"},
                                                           {Button::secondary, tr("Power"), "runner/coin"},
                                                           {Button::up, tr("Jump"), "runner/jump"}});

std::vector<Tip> tips() {
  return {
      {"runner/cactus", tr("Jump"),
       tr("With {up}, {primary} or the up arrow, the right-hand button, or a tap anywhere."),
       tr("Press Jump, or tap anywhere.")},
      {"runner/roll", tr("Roll"), tr("Under whatever hangs: {down}, the down arrow or the left-hand button."),
       tr("Press Roll to pass under whatever hangs.")},
      {"runner/coin", tr("Coins fill the bar"),
       tr("When it is full, press it or {secondary} to be invincible while it drains."),
       tr("When it is full, press Power to be invincible while it drains.")},
  };
}

}  // namespace

const GameLook& look() {
  static const GameLook look{
      .game = "runner",
      .icon = "runner/icon",
      .handling = {.pointing = Pointing::taps, .touch_holds = Button::up, .touch_buttons = touch_buttons},
      .sharing = {.pane = Box{40, 270, 1000, 460}},
      .controls = tr("Up or {up} to jump, down or {down} to roll"),
      .touch_controls = tr("Jump what stands, roll under what hangs"),
      .pane_controls = tr("{up}: jump   ·   {down}: roll   ·   {secondary}: power"),
      .tips = tips(),
      .sprites = all_sprites({thing_sprites, other_sprites}),
      .cues = each_of(cue_kinds),
      .music = {music},
      .portrayal = {.draw = drawn_by<Runner, draw>,
                    .outcome = told_by<Runner, outcome>,
                    .is_down = told_by<Runner, is_down>},
      .race = race_portrayal<RaceLook>};
  return look;
}

Outcome outcome(const PlainWorld& /*world*/, const State& state, SeatId /*seat*/) {
  const Text lasted = Text::verbatim(stopwatch(state.tick - state.crashed_for));
  return {.fate = tr("Crashed"), .progress = {{tr("Time"), lasted}}};
}

bool is_down(const PlainWorld& /*world*/, const State& state, SeatId /*seat*/) { return state.has_crashed(); }

}  // namespace hopline::runner
