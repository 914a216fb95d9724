// What Castle tells the menus, and the order in which it is drawn.
#include "common/games/castle/look/look.hpp"

#include <array>
#include <vector>

#include "common/games/castle/look/assets.hpp"
#include "common/games/castle/look/drawing.hpp"
#include "common/games/castle/rules/castle.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/race.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/event_cues.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::castle {
namespace {

constexpr auto touch_buttons = std::to_array<TouchButton>(
    {{Button::secondary, tr("Fire"), "castle/fire"}, {Button::up, tr("Jump"), "ui/arrow"}});

std::vector<Tip> tips() {
  return {
      {"castle/keep", tr("Reach the castle in time"),
       tr("{left} and {right} walk, {up} jumps, {down} stops. A flag saves your place."),
       tr("Hold an arrow to walk, and press Jump. A flag saves your place.")},
      {"castle/block", tr("Bump blocks"),
       tr("Some are invisible. Fetch a power-up from the top: a second bump loses it.")},
      {"castle/flower", tr("Pick flowers"),
       tr("Walk through one slowly, or stop in it, for five bullets. {secondary} fires."),
       tr("Walk through one slowly, or stop in it, for five bullets to fire.")},
      {"castle/beetle", tr("Stomp beetles"), tr("Any other touch costs a life, and so does water.")},
      {"castle/stalker", tr("Shoot stalkers"), tr("Only their bald spot can be stomped.")},
      {"castle/skater", tr("Skaters cannot be killed"),
       tr("They walk on water. A stomp dazes one, and still scores.")},
  };
}

// The flag at the start does not count.
Progress flags_reached(const Level& level, const State& state) {
  return {tr("Flags"),
          tr("{reached} of {flags}", {{"reached", state.flag}, {"flags", level.flags.size() - 1}})};
}

}  // namespace

const GameLook& look() {
  static const GameLook look{
      .game = "castle",
      .icon = "castle/icon",
      .has_start_screen = true,
      .handling = {.pointing = Pointing::steers,
                   .dead_zone = {28, 96},
                   .latched = Buttons::of(Button::left, Button::right),
                   .steering = Steering::sideways,
                   .touch_buttons = touch_buttons,
                   .least_touch_width = 768},
      .sharing = {.pane = Box{300, 168, 768, 600}, .follows = true},
      .controls = key_guide,
      .touch_controls = tr("Walk to the castle, and jump what is in the way"),
      .pane_controls = key_guide,
      .tips = tips(),
      .sprites = all_sprites({tile_sprites, prize_sprites, enemy_sprites, other_sprites}),
      .cues = each_of(cue_kinds),
      .music = {music},
      .portrayal = {.draw = drawn_by<Castle, draw>,
                    .outcome = told_by<Castle, outcome>,
                    .is_down = told_by<Castle, is_down>},
      .race = race_portrayal<RaceLook>};
  return look;
}

void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  scene.camera = static_cast<double>(state.camera) / pixel;

  draw_scenery(world.level(), state, scene);
  draw_level(world.level(), state, scene);
  draw_cast(world.level(), state, *viewer.characters[viewer.followed], scene);
  draw_hud(state, scene);

  add_cues(state.events, state.tick, cue_kinds, scene);
  scene.music = music;
}

Outcome outcome(const World& world, const State& state, SeatId /*seat*/) {
  const Tally tally = tally_of(state);
  Outcome outcome{.fate = fate_of(state.phase)};

  if (state.phase == Phase::home) outcome.parts = {{tr("Time"), tally.time}, {tr("Lives"), tally.lives}};
  outcome.parts.push_back({tr("Treasure"), tally.treasure});
  outcome.parts.push_back({tr("Enemies"), tally.enemies});

  if (state.phase != Phase::home) outcome.progress = {flags_reached(world.level(), state)};
  return outcome;
}

bool is_down(const World& /*world*/, const State& state, SeatId /*seat*/) { return state.is_dying(); }

void RaceLook::draw(const World& world, const Race::Copy& copy, const Viewer& viewer, Scene& scene) {
  castle::draw(world, copy, viewer, scene);
  scene.score = Race::showing(world, copy).score;
  scene.hud_left = {coins_field(copy.coins), bullets_field(copy)};
}

void RaceLook::draw_rival(const Race::Copy& copy, const Rival& rival, Scene& scene) {
  draw_hero(copy, *rival.character, scene);
}

}  // namespace hopline::castle
