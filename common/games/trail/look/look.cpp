// What Trail tells the menus.
#include "common/games/trail/look/look.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {
namespace {

constexpr int most_emblems = 12;

std::vector<Tip> tips() {
  return {
      {"frogs/clover", tr("Go as far as you can"),
       tr("Hop with the arrows or {up} {left} {down} {right}, a pad, a click or a swipe."),
       tr("Tap to hop forward, and swipe for any other way.")},
      {"trail-meadow/car", tr("Only grass is safe"),
       tr("Wait there for a gap, but not for long: a flood follows you.")},
      {"trail/turtle", tr("Ride what floats"), tr("You cannot swim. Hop off before you drift to the edge.")},
      {"trail/mushroom", tr("Each land has a surprise"),
       tr("A mushroom throws you forward, for one. You meet each alone at first.")},
      {"trail/coin", tr("Coins lie off the quick way"), tr("They buy new frogs. A gem is worth five.")},
      {"trail/gift", tr("Races have gifts"), tr("Use yours with {primary}. Those behind draw better ones."),
       tr("Use yours with the button in the corner. Those behind draw better ones.")},
  };
}

// The last lands that it came through, and what ended it.
std::string emblems_of(const World& world, const Player& player) {
  const int last = player.furthest / land_rows;

  std::string emblems;
  for (int land = std::max(0, last + 1 - most_emblems); land <= last; ++land)
    emblems += art_of(country_of(world.setup().seed, land)).emblem;
  return emblems + "🐸" + std::string(fate_of(player.frog.death).emblem);
}

}  // namespace

const GameLook& look() {
  static const GameLook look{
      .game = "trail",
      .icon = "trail/icon",
      .offers_own_ghost = true,
      .plays_out_its_end = true,
      .handling = {.holding_repeats = true, .drops_presses_on_return = true},
      .controls = tr("Arrows or {up} {left} {down} {right} to hop, {primary} for a gift"),
      .touch_controls = tr("Tap to hop forward, swipe for any other way"),
      .pane_controls = tr("{directions}: hop   ·   {primary}: gift"),
      .tips = tips(),
      .sprites = every_sprite(),
      .cues = every_cue(),
      .music = every_tune(),
      .portrayal = {.draw = drawn_by<Trail, draw>,
                    .outcome = told_by<Trail, outcome>,
                    .is_down = told_by<Trail, is_down>}};
  return look;
}

Outcome outcome(const World& world, const State& state, SeatId seat) {
  const Player& player = state.players[seat];
  const Country country = country_of(world.setup().seed, player.furthest / land_rows);

  Outcome outcome{.progress = {{tr("Land"), art_of(country).name}}};
  if (!player.frog.dead()) return outcome;

  outcome.fate = fate_of(player.frog.death).advice;
  outcome.emblems = emblems_of(world, player);
  return outcome;
}

bool is_down(const World& /*world*/, const State& state, SeatId seat) {
  return state.players[seat].frog.dead();
}

}  // namespace hopline::trail
