// What Ducks tells the menus.
#include "common/games/ducks/look/look.hpp"

#include <array>
#include <vector>

#include "common/games/ducks/look/assets.hpp"
#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::ducks {
namespace {

constexpr auto touch_buttons = std::to_array<TouchButton>({{Button::primary, tr("Shoot"), "ducks/sight"}});

std::vector<Tip> tips() {
  return {
      {"ducks/sight", tr("Aim and shoot"),
       tr("Click or tap a duck, or move the sight with the arrows and press {primary}."),
       tr("Tap a duck, or move the sight with the stick and press Shoot.")},
      {"ducks/shell", tr("Three corks a duck"),
       tr("A hit scores 100, 75 or 50. One with the first cork pays two coins.")},
      {"ducks/duck", tr("They speed up"), tr("Every third hit winds them tighter.")},
      {"ui/heart", tr("Three lives"), tr("Miss three times and the duck flies off with one.")},
  };
}

}  // namespace

const GameLook& look() {
  static const GameLook look{.game = "ducks",
                             .icon = "ducks/icon",
                             .has_start_screen = true,
                             .handling = {.pointing = Pointing::aims,
                                          .touch_holds = Button::primary,
                                          .steering = Steering::stick,
                                          .touch_buttons = touch_buttons},
                             .controls = tr("Click to shoot, or aim with the arrows and press {primary}"),
                             .touch_controls = tr("Tap a duck to shoot it"),
                             .pane_controls = tr("{directions}: aim   ·   {primary}: shoot"),
                             .tips = tips(),
                             .sprites = all_sprites({sprite_kinds}),
                             .cues = each_of(cue_kinds),
                             .music = {music},
                             .portrayal = {.draw = drawn_by<Ducks, draw>,
                                           .outcome = told_by<Ducks, outcome>,
                                           .is_down = told_by<Ducks, is_down>},
                             .race = race_portrayal<RaceLook>};
  return look;
}

Outcome outcome(const PlainWorld& /*world*/, const State& state, SeatId /*seat*/) {
  return {.fate = tr("Three ducks got away"), .progress = {{tr("Round"), plain_figure(state.round())}}};
}

bool is_down(const PlainWorld& /*world*/, const State& state, SeatId /*seat*/) {
  return state.phase == Phase::escaping;
}

}  // namespace hopline::ducks
