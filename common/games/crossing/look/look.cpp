#include "common/games/crossing/look/look.hpp"

namespace hopline::crossing {
namespace {

// A narrow screen shows the frog's column and five to each side.
constexpr int least_columns = 11;

std::vector<Tip> crossing_tips() {
  return {
      {"frogs/clover", "Reach the far bank",
       "Hop with the arrows or {up} {left} {down} {right}, a pad, a click or a swipe."},
      {"crossing/car", "Mind the traffic",
       "Only grass is always safe. A horn means that a fast car is coming."},
      {"crossing/turtle", "Ride the river", "You cannot swim. Hop off before you drift to the edge."},
      {"crossing/diving", "Some turtles dive", "They blow bubbles first. Do not stay for the end."},
      {"crossing/croc", "Crocodiles give lifts", "Their backs are safe. Their jaws are not."},
      {"crossing/fly", "Snack on the way", "Flies pay points and coins. Every 20 000 points is a life."},
  };
}

}  // namespace

const GameLook& look() {
  static const GameLook look{.game = "crossing",
                             .icon = "crossing/icon",
                             .allows_ghosts = true,
                             .handling = {.holding_repeats = true},
                             .controls = "Arrows or {up} {left} {down} {right} to hop",
                             .tips = crossing_tips(),
                             .sprites = {sprite_kinds.begin(), sprite_kinds.end()},
                             .cues = {cue_kinds.begin(), cue_kinds.end()},
                             .music = {day_music, night_music, race_music},
                             .draw = drawn_by<Crossing, draw>,
                             .outcome = told_by<Crossing, outcome>};
  return look;
}

void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  draw_course(world, state, viewer.followed, scene);
  for (SeatId seat = 0; seat < state.players.size(); ++seat) draw_player(world, state, seat, viewer, scene);
  draw_hud(world, state, viewer.followed, scene);

  scene.least_width = least_columns * cell_pixels;
}

Outcome outcome(const World& /*world*/, const State& state, SeatId seat) {
  return {fate_of(state.players[seat].frog.phase).title};
}

}  // namespace hopline::crossing
