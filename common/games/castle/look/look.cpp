// Castle's HUD and sounds, and what it tells the menus.
#include "common/games/castle/look/look.hpp"

#include <fmt/format.h>

#include "common/games/castle/rules/castle.hpp"
#include "common/scene/event_cues.hpp"

namespace hopline::castle {
namespace {

constexpr std::string_view music = "music/castle";
constexpr std::string_view key_guide =
    "{left} / {right}: walk   ·   {up}: jump   ·   {down}: stop   ·   {secondary}: fire";
constexpr Color dusk{20, 16, 70, 80};

// By `Event`.
constexpr auto cue_kinds = std::to_array<CueKind>({{"castle/jump"},
                                                   {"castle/bump"},
                                                   {"castle/reveal", "castle/poof"},
                                                   {"castle/coin", "castle/sparkle"},
                                                   {"castle/treasure", "castle/sparkle"},
                                                   {"castle/sprout"},
                                                   {"castle/vanish", "castle/poof"},
                                                   {"castle/power", "castle/sparkle"},
                                                   {"castle/life", "castle/sparkle"},
                                                   {"castle/pick", "castle/sparkle"},
                                                   {"castle/fire"},
                                                   {"castle/stomp", "castle/poof"},
                                                   {"castle/clang", "castle/sparkle"},
                                                   {"castle/zap", "castle/poof"},
                                                   {"castle/flag", "castle/sparkle"},
                                                   {"castle/hurt", "castle/poof", true},
                                                   {"castle/splash", "castle/splash"},
                                                   {"castle/hurry"},
                                                   {"castle/fanfare"},
                                                   {"castle/firework", "castle/rocket-red"},
                                                   {"castle/firework", "castle/rocket-gold"},
                                                   {"castle/firework", "castle/rocket-blue"}});

constexpr std::string_view fate_of(Phase phase) {
  return std::array{"", "Caught!", "Fell in the river!", "Out of time!", ""}[static_cast<std::size_t>(phase)];
}

void draw_hud(const State& state, Scene& scene) {
  const Hero& hero = state.hero;
  scene.score = state.score;
  scene.hud_left = {
      {.label = "TIME", .text = std::to_string(state.seconds_left()), .urgent = state.clock <= hurry_clock},
      {"POSITION", fmt::format("{}, {}", column_at(hero.at.x), hero.at.y / tile)}};
  if (hero.spring > 0) scene.hud_left.push_back({"HIGH JUMP", std::to_string(whole_seconds(hero.spring))});
  scene.hud_right = {coins_field(state.coins),
                     {"BULLETS", std::to_string(state.ammunition), "castle/seed", 1},
                     {"LIVES", std::to_string(state.lives), "ui/heart", 1}};
  if (state.phase == Phase::home) return;
  scene.guide = key_guide;
  scene.sprites.push_back({.kind = "castle/fire",
                           .pose = state.events.has(Event::fire) ? 1 : 0,
                           .at = {canvas_width - 64, 716},
                           .layer = Layer::controls,
                           .opacity = state.ammunition > 0 ? 1 : 0.45F,
                           .button = Button::secondary});
  if (state.phase != Phase::playing)
    scene.banner = {std::string(fate_of(state.phase)), state.lives > 0 ? "Back to the last flag" : "", false};
}

std::vector<Tip> tips() {
  return {{"castle/keep", "Reach the castle in time",
           "{left} and {right} walk, {up} jumps, {down} stops. A flag saves your place."},
          {"castle/block", "Bump blocks",
           "Some are invisible. Fetch a power-up from the top: a second bump loses it."},
          {"castle/flower", "Pick flowers",
           "Walk through one slowly, or stop in it, for five bullets. {secondary} fires."},
          {"castle/beetle", "Stomp beetles", "Any other touch costs a life, and so does water."},
          {"castle/stalker", "Shoot stalkers", "Only their bald spot can be stomped."},
          {"castle/skater", "Skaters cannot be killed",
           "They walk on water. A stomp dazes one, and still scores."}};
}

}  // namespace

const GameLook& look() {
  static const GameLook look{.game = "castle",
                             .icon = "castle/icon",
                             .has_start_screen = true,
                             .handling = {.pointing = Pointing::steers,
                                          .dead_zone = {28, 96},
                                          .latched = Buttons::of(Button::left, Button::right)},
                             .controls = key_guide,
                             .tips = tips(),
                             .sprites = {sprite_kinds.begin(), sprite_kinds.end()},
                             .cues = each_of(cue_kinds),
                             .music = {music},
                             .draw = drawn_by<Castle, draw>,
                             .outcome = told_by<Castle, outcome>};
  return look;
}

void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  scene.camera = static_cast<double>(state.camera) / pixel;
  draw_level(world.level(), state, scene);
  draw_cast(world.level(), state, *viewer.characters[0], scene);
  draw_hud(state, scene);
  add_cues(state.events, state.tick, cue_kinds, scene);
  scene.music = music;
  scene.veil = dusk;
  scene.veil.alpha = static_cast<std::uint8_t>(dusk.alpha * state.nightfall() / 100);
}

Outcome outcome(const World& /*world*/, const State& state, SeatId /*seat*/) {
  const Tally tally = tally_of(state);
  Outcome outcome{fate_of(state.phase)};
  if (state.phase == Phase::home) outcome.parts = {{tr("Time"), tally.time}, {tr("Lives"), tally.lives}};
  outcome.parts.push_back({tr("Treasure"), tally.treasure});
  outcome.parts.push_back({tr("Enemies"), tally.enemies});
  return outcome;
}

}  // namespace hopline::castle
