// Draws the canyon, the runner, its buttons and the HUD.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "common/games/runner/look/assets.hpp"
#include "common/games/runner/look/look.hpp"
#include "common/games/runner/rules/race.hpp"
#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/event_cues.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::runner {
namespace {

constexpr Point roll_button_at{88, 690};
constexpr Point jump_button_at{canvas_width - 88, 690};
constexpr Point bar_at{canvas_width / 2, 690};
constexpr float first_pip_x = bar_at.x - 132;
constexpr float pip_spacing = 16;

constexpr Point runner_size{72, 104};
// All the runners are level, so the rivals are drawn this far apart.
constexpr float pack_spacing = 22;

constexpr int stride_length = 30 * pixel;
constexpr Tick coin_frame_ticks = 5;

// A crash throws the runner back for a moment.
constexpr Tick recoil_ticks = 14;
constexpr int recoil_speed = 4 * pixel;

enum Part : std::uint8_t { scenery_part = 1, thing_part, frog_part };

struct SceneryLayer {
  std::string_view kind;
  int pose = 0;
  Point at;
  double scroll = 1;
};

// From the furthest to the nearest.
constexpr auto scenery = std::to_array<SceneryLayer>({
    {.kind = "runner/cloud", .at = {300, 160}, .scroll = 0.02},
    {.kind = "runner/cloud", .pose = 1, .at = {950, 250}, .scroll = 0.035},
    {.kind = "runner/mesas", .at = {0, feet.y - 139}, .scroll = 0.08},
    {.kind = "runner/dunes", .at = {0, feet.y - 64}, .scroll = 0.35},
    {.kind = "runner/ground", .at = {0, feet.y + 80}},
});

Point on_canvas(Xy at) { return {feet.x + in_pixels(at.x), feet.y - in_pixels(at.y)}; }

void draw_scenery(Scene& scene) {
  scene.add_backdrop("runner/sky");

  for (int index = 0; const SceneryLayer& layer : scenery) {
    scene.add_scenery(
        {.id = sprite_id(scenery_part, index), .kind = layer.kind, .pose = layer.pose, .at = layer.at},
        layer.scroll);
    ++index;
  }
}

// Its serial picks its pose, from which a coin spins on.
void draw_thing(const Thing& thing, Tick now, Scene& scene) {
  const SpriteInfo& sprite = entry_for(thing.kind, thing_sprites);
  const int spin = thing.kind == Kind::coin ? now / coin_frame_ticks : 0;
  const Point foot = on_canvas(thing.at);

  scene.sprites.push_back({.id = sprite_id(thing_part, thing.serial),
                           .kind = sprite.kind,
                           .pose = (thing.serial + spin) % sprite.poses,
                           .at = {foot.x, foot.y - entry_for(thing.kind, thing_heights) / 2}});
}

SidePose pose_of(const State& state) {
  if (state.has_crashed()) {
    const bool lies_still = state.crashed_for >= recoil_ticks && state.is_on_ground();
    return lies_still ? SidePose::knocked_out : SidePose::hurt;
  }

  const int strides = state.travelled / stride_length;
  if (state.rolling > 0) return rolling_pose(strides);
  if (!state.is_on_ground()) return state.climb > 0 ? SidePose::rising : SidePose::falling;
  return state.tick == 0 ? SidePose::standing : running_pose(strides);
}

Point middle_of_frog(const State& state) {
  const int recoil = std::min(state.crashed_for, recoil_ticks) * recoil_speed;
  const Point foot = on_canvas({-recoil, state.height});
  return {foot.x, foot.y - side_foot};
}

void draw_frog(const State& state, const Character& character, Scene& scene) {
  scene.sprites.push_back({.id = sprite_id(frog_part, 0),
                           .kind = character.side,
                           .pose = static_cast<int>(pose_of(state)),
                           .at = middle_of_frog(state),
                           .layer = Layer::player,
                           .figure = runner_size});
  if (state.power == 0) return;

  // The aura fades as the power runs out.
  scene.sprites.push_back(
      {.id = sprite_id(frog_part, 1),
       .kind = "runner/aura",
       .pose = animation_frame(state.tick, 4, 4),
       .at = middle_of_frog(state),
       .layer = Layer::lights,
       .opacity = std::min(1.0F, 0.2F + static_cast<float>(state.power) / power_warning)});
}

void draw_buttons(const State& state, Scene& scene) {
  const auto add_button = [&](std::string_view kind, bool is_lit, Point at, Button button) {
    scene.sprites.push_back(
        {.kind = kind, .pose = is_lit ? 1 : 0, .at = at, .layer = Layer::controls, .button = button});
  };

  const bool is_rolling = state.rolling > 0;
  add_button("runner/roll", is_rolling, roll_button_at, Button::down);
  add_button("runner/jump", !state.is_on_ground() && !is_rolling, jump_button_at, Button::up);
  add_button("runner/bar", state.is_bar_full(), bar_at, Button::secondary);
}

// The bar has a pip for each coin. In use it shows the power that is left, rounded up.
void draw_pips(const State& state, Scene& scene) {
  const bool is_draining = state.power > 0;
  const int pips = is_draining ? (state.power * coins_a_bar + power_ticks - 1) / power_ticks : state.charge;

  for (int pip = 0; pip < pips; ++pip) {
    scene.sprites.push_back({.kind = "runner/pip",
                             .pose = is_draining ? 1 : 0,
                             .at = {first_pip_x + pip_spacing * static_cast<float>(pip), bar_at.y},
                             .layer = Layer::controls});
  }
}

void draw_guide(const State& state, Scene& scene) {
  if (!state.is_bar_full() || state.has_crashed()) return;
  scene.guide = tr("Press {secondary} or the bar to be invincible");
  scene.touch_guide = tr("Press Power to be invincible");
}

void draw_canyon(const State& state, const Viewer& viewer, Scene& scene) {
  scene.camera = static_cast<double>(state.travelled) / pixel;
  draw_scenery(scene);
  for (const Thing& thing : state.things) draw_thing(thing, state.tick, scene);
  draw_frog(state, *viewer.characters[viewer.followed], scene);

  draw_buttons(state, scene);
  draw_pips(state, scene);
  draw_guide(state, scene);

  add_cues(state.events, state.tick, cue_kinds, scene);
  scene.score = state.score;
  scene.focus = middle_of_frog(state);
  scene.music = music;
}

}  // namespace

void draw(const PlainWorld& /*world*/, const State& state, const Viewer& viewer, Scene& scene) {
  draw_canyon(state, viewer, scene);
  scene.hud_left = {{tr("SPEED"), tr("{percent}%", {{"percent", 100 * state.speed() / first_speed}})}};
  scene.hud_right = {coins_field(state.coins)};
}

void RaceLook::draw(const PlainWorld& /*world*/, const Race::Copy& copy, const Viewer& viewer, Scene& scene) {
  draw_canyon(copy, viewer, scene);
  scene.hud_left = {{tr("METRES"), plain_figure(copy.metres())}, coins_field(copy.coins)};
}

void RaceLook::draw_rival(const Race::Copy& copy, const Rival& rival, Scene& scene) {
  draw_frog(copy, *rival.character, scene);

  const float ahead = scene.seen_at(static_cast<double>(copy.travelled) / pixel);
  for (Sprite& sprite : scene.sprites) sprite.at.x += ahead - pack_spacing * static_cast<float>(rival.slot);
}

}  // namespace hopline::runner
