// What the crossing tells the menus, and the order in which it is drawn.
#include "common/games/crossing/look/look.hpp"

#include <string_view>
#include <vector>

#include "common/games/crossing/look/assets.hpp"
#include "common/games/crossing/look/drawing.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/crossing.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::crossing {
namespace {

// A narrow screen shows the frog's column and five to each side.
constexpr int least_columns = 11;

std::vector<Tip> tips() {
  return {
      {"frogs/clover", tr("Reach the far bank"),
       tr("Hop with the arrows or {up} {left} {down} {right}, a pad, a click or a swipe."),
       tr("Tap to hop forward, and swipe or use the arrows for any way.")},
      {"crossing/car", tr("Mind the traffic"),
       tr("Only grass is always safe. A horn means that a fast car is coming.")},
      {"crossing/turtle", tr("Ride the river"), tr("You cannot swim. Hop off before you drift to the edge.")},
      {"crossing/diving", tr("Some turtles dive"), tr("They blow bubbles first. Do not stay for the end.")},
      {"crossing/croc", tr("Crocodiles give lifts"), tr("Their backs are safe. Their jaws are not.")},
      {"crossing/fly", tr("Snack on the way"),
       tr("Flies pay points and coins. Every 20 000 points is a life.")},
  };
}

std::string_view music_for(const World& world, const Course& course) {
  if (world.mode() == Mode::race) return race_music;
  return course.light == Light::day ? day_music : night_music;
}

bool is_on_field(const World& world, const State& state, SeatId seat) {
  return world.mode() != Mode::race || !state.race.placings[seat].has_left();
}

}  // namespace

const GameLook& look() {
  static const GameLook look{
      .game = "crossing",
      .icon = "crossing/icon",
      .offers_own_ghost = true,
      .handling = {.holding_repeats = true, .drops_presses_on_return = true, .steering = Steering::arrows},
      .sharing = {.has_one_field = true},
      .controls = tr("Arrows or {up} {left} {down} {right} to hop"),
      .touch_controls = tr("Tap to hop forward, swipe for any other way"),
      .tips = tips(),
      .sprites = all_sprites({thing_sprites, other_sprites}),
      .cues = {cue_kinds.begin(), cue_kinds.end()},
      .music = {day_music, night_music, race_music},
      .portrayal = {.draw = drawn_by<Crossing, draw>,
                    .outcome = told_by<Crossing, outcome>,
                    .is_down = told_by<Crossing, is_down>}};
  return look;
}

void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  scene.least_width = least_columns * cell_pixels;
  scene.music = music_for(world, course_of(world, state, viewer.followed));

  draw_course(world, state, viewer.followed, scene);
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    if (is_on_field(world, state, seat)) draw_player(world, state, seat, viewer, scene);
  }
  draw_hud(world, state, viewer, scene);
}

Outcome outcome(const World& world, const State& state, SeatId seat) {
  Outcome outcome{.fate = fate_of(state.players[seat].frog.phase).title};

  if (world.mode() == Mode::arcade)
    outcome.progress = {{tr("Level"), plain_figure(course_of(world, state, seat).level)}};
  return outcome;
}

bool is_down(const World& /*world*/, const State& state, SeatId seat) {
  return state.players[seat].frog.dead();
}

}  // namespace hopline::crossing
