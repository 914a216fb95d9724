// How Runner looks and sounds, and what it tells the menus.
#include <fmt/format.h>

#include "common/games/runner/look/look.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/event_cues.hpp"

namespace hopline::runner {
namespace {

constexpr std::string_view music = "music/runner";
constexpr Point bar_at{canvas_width / 2, 690};

constexpr auto sprite_kinds = std::to_array<SpriteInfo>({// By `Kind`.
                                                         {"runner/cactus", 2},
                                                         {"runner/boulder", 2},
                                                         {"runner/barrel"},
                                                         {"runner/sign", 2},
                                                         {"runner/spire"},
                                                         {"runner/coin", 6},
                                                         // The rest.
                                                         {"runner/icon"},
                                                         {"runner/sky"},
                                                         {"runner/cloud", 2},
                                                         {"runner/mesas"},
                                                         {"runner/dunes"},
                                                         {"runner/ground"},
                                                         {"runner/bar", 2},
                                                         {"runner/pip", 2},
                                                         {"runner/jump", 2},
                                                         {"runner/roll", 2},
                                                         {"runner/aura", 4},
                                                         {"runner/dust", 4},
                                                         {"runner/sparkle", 4},
                                                         {"runner/splinters", 6}});

// Of the pictures, by `Kind`.
constexpr std::array<float, 6> heights{104, 64, 76, 480, 480, 44};

// By `Event`.
constexpr auto cue_kinds = std::to_array<CueKind>({{"runner/jump", "runner/dust"},
                                                   {"runner/land", "runner/dust"},
                                                   {"runner/roll", "runner/dust"},
                                                   {"runner/coin", "runner/sparkle"},
                                                   {"runner/ready"},
                                                   {"runner/power", "runner/sparkle"},
                                                   {"runner/fade"},
                                                   {"runner/smash", "runner/splinters", true},
                                                   {"runner/crash", "runner/splinters", true}});

enum Part : std::uint8_t { scenery_part = 1, thing_part, frog_part };

Point on_canvas(Xy at) { return {feet.x + in_pixels(at.x), feet.y - in_pixels(at.y)}; }

void draw_scenery(Scene& scene) {
  scene.add_backdrop("runner/sky");
  scene.add_scenery({.id = sprite_id(scenery_part, 0), .kind = "runner/cloud", .at = {300, 160}}, 0.02);
  scene.add_scenery({.id = sprite_id(scenery_part, 1), .kind = "runner/cloud", .pose = 1, .at = {950, 250}},
                    0.035);
  scene.add_scenery({.id = sprite_id(scenery_part, 2), .kind = "runner/mesas", .at = {0, feet.y - 139}},
                    0.08);
  scene.add_scenery({.id = sprite_id(scenery_part, 3), .kind = "runner/dunes", .at = {0, feet.y - 64}}, 0.35);
  scene.add_scenery({.id = sprite_id(scenery_part, 4), .kind = "runner/ground", .at = {0, feet.y + 80}}, 1);
}

void draw_thing(const Thing& thing, Tick now, Scene& scene) {
  const auto index = static_cast<std::size_t>(thing.kind);
  const Point foot = on_canvas(thing.at);
  scene.sprites.push_back(
      {.id = sprite_id(thing_part, thing.serial),
       .kind = sprite_kinds[index].kind,
       .pose = (thing.serial + (thing.kind == Kind::coin ? now / 5 : 0)) % sprite_kinds[index].poses,
       .at = {foot.x, foot.y - heights[index] / 2}});
}

SidePose pose_of(const State& state) {
  const int strides = state.travelled / (30 * pixel);
  if (state.crashed_for > 0)
    return state.crashed_for < 14 || state.height > 0 ? SidePose::hurt : SidePose::knocked_out;
  if (state.rolling > 0) return rolling_pose(strides);
  if (state.height > 0) return state.climb > 0 ? SidePose::rising : SidePose::falling;
  return state.tick == 0 ? SidePose::standing : running_pose(strides);
}

// A crash throws it back a little.
void draw_frog(const State& state, const Character& character, Scene& scene) {
  const Point foot = on_canvas({-std::min(state.crashed_for, 14) * 4 * pixel, state.height});
  const Point at{foot.x, foot.y - side_foot};
  scene.sprites.push_back({.id = sprite_id(frog_part, 0),
                           .kind = character.side,
                           .pose = static_cast<int>(pose_of(state)),
                           .at = at,
                           .layer = Layer::player});
  if (state.power == 0) return;
  scene.sprites.push_back(
      {.id = sprite_id(frog_part, 1),
       .kind = "runner/aura",
       .pose = state.tick / 4 % 4,
       .at = at,
       .layer = Layer::lights,
       .opacity = std::min(1.0F, 0.2F + static_cast<float>(state.power) / power_warning)});
}

void draw_controls(const State& state, Scene& scene) {
  const auto add_button = [&](std::string_view kind, bool lit, Point at, Button button) {
    scene.sprites.push_back(
        {.kind = kind, .pose = lit ? 1 : 0, .at = at, .layer = Layer::controls, .button = button});
  };
  add_button("runner/roll", state.rolling > 0, {88, 690}, Button::down);
  add_button("runner/jump", state.height > 0 && state.rolling == 0, {canvas_width - 88, 690}, Button::up);
  add_button("runner/bar", state.charge == coins_a_bar, bar_at, Button::secondary);
  const int pips =
      state.power > 0 ? (state.power * coins_a_bar + power_ticks - 1) / power_ticks : state.charge;
  for (int pip = 0; pip < pips; ++pip) {
    scene.sprites.push_back({.kind = "runner/pip",
                             .pose = state.power > 0 ? 1 : 0,
                             .at = {bar_at.x + static_cast<float>(16 * pip - 132), bar_at.y},
                             .layer = Layer::controls});
  }
  if (state.charge == coins_a_bar && state.crashed_for == 0)
    scene.guide = "Press {secondary} or the bar to be invincible";
}

std::vector<Tip> tips() {
  return {{"runner/cactus", "Jump",
           "With {up}, {primary} or the up arrow, the right-hand button, or a tap anywhere."},
          {"runner/roll", "Roll", "Under whatever hangs: {down}, the down arrow or the left-hand button."},
          {"runner/coin", "Coins fill the bar",
           "When it is full, press it or {secondary} to be invincible while it drains."}};
}

}  // namespace

const GameLook& look() {
  static const GameLook look{.game = "runner",
                             .icon = "runner/icon",
                             .handling = {.pointing = Pointing::taps, .touch_holds = Button::up},
                             .controls = "Up or {up} to jump, down or {down} to roll",
                             .tips = tips(),
                             .sprites = {sprite_kinds.begin(), sprite_kinds.end()},
                             .cues = each_of(cue_kinds),
                             .music = {music},
                             .draw = drawn_by<Runner, draw>,
                             .outcome = told_by<Runner, outcome>};
  return look;
}

void draw(const PlainWorld& /*world*/, const State& state, const Viewer& viewer, Scene& scene) {
  scene.camera = static_cast<double>(state.travelled) / pixel;
  draw_scenery(scene);
  for (const Thing& thing : state.things) draw_thing(thing, state.tick, scene);
  draw_frog(state, *viewer.characters[0], scene);
  draw_controls(state, scene);
  add_cues(state.events, state.tick, cue_kinds, scene);
  scene.score = state.score;
  scene.hud_left = {{"SPEED", fmt::format("{}%", 100 * state.speed() / first_speed)}};
  scene.hud_right = {coins_field(state.coins)};
  scene.music = music;
}

Outcome outcome(const PlainWorld& /*world*/, const State& /*state*/, SeatId /*seat*/) {
  return {tr("Crashed")};
}

}  // namespace hopline::runner
