// Fills the HUD, the key guide and the banner, and draws the fire button.
#include "common/games/castle/look/drawing.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::castle {
namespace {

constexpr Point fire_button_at{canvas_width - 64, 716};

constexpr float banner_y = 208;
constexpr float lowest_by_banner = 380;  // of the hero's feet
constexpr float banner_sidestep = 360;

void draw_fields(const State& state, Scene& scene) {
  const Hero& hero = state.hero;
  const Text position = tr("{column}, {row}", {{"column", column_at(hero.at.x)}, {"row", hero.at.y / tile}});

  scene.hud_left = {
      {.label = tr("TIME"), .text = plain_figure(state.seconds_left()), .urgent = state.clock <= hurry_clock},
      {.label = tr("POSITION"), .text = position},
  };
  if (hero.spring > 0) scene.hud_left.push_back({tr("HIGH JUMP"), plain_figure(whole_seconds(hero.spring))});

  scene.hud_right = {
      coins_field(state.coins),
      bullets_field(state),
      {.label = tr("LIVES"), .text = plain_figure(state.lives), .icon = "ui/heart", .count = 1},
  };
}

// It lights up with a shot, and is dim with nothing to fire.
void draw_fire_button(const State& state, Scene& scene) {
  scene.sprites.push_back({.kind = "castle/fire",
                           .pose = state.events.has(Event::fire) ? 1 : 0,
                           .at = fire_button_at,
                           .layer = Layer::controls,
                           .opacity = state.ammunition > 0 ? 1 : 0.45F,
                           .button = Button::secondary});
}

// In the sky. A hero that died up there falls straight down, so it then stands aside.
Point clear_of_hero(const State& state, const Scene& scene) {
  const Point hero = on_canvas(scene, state.died_at);
  if (hero.y > lowest_by_banner) return {canvas_width / 2, banner_y};

  return {hero.x > canvas_width / 2 ? hero.x - banner_sidestep : hero.x + banner_sidestep, banner_y};
}

}  // namespace

HudField bullets_field(const State& state) {
  return {.label = tr("BULLETS"), .text = plain_figure(state.ammunition), .icon = "castle/seed", .count = 1};
}

void draw_hud(const State& state, Scene& scene) {
  scene.score = state.score;
  draw_fields(state, scene);
  if (state.phase == Phase::home) return;

  scene.guide = key_guide;
  draw_fire_button(state, scene);
  if (!state.is_dying()) return;

  const Message next = state.lives > 0 ? tr("Back to the last flag") : Message{};
  scene.banner = {
      .title = fate_of(state.phase), .detail = next, .good = false, .at = clear_of_hero(state, scene)};
}

}  // namespace hopline::castle
