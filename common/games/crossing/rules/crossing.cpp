#include "common/games/crossing/rules/crossing.hpp"

#include "common/games/crossing/look/look.hpp"
#include "common/games/crossing/rules/race.hpp"
#include "common/games/crossing/rules/solo.hpp"

namespace hopline::crossing {
namespace {

std::vector<ModeInfo> crossing_modes() {
  return {
      {.id = "arcade", .title = "Arcade", .summary = "Three lives. Every level is harder.", .endless = true},
      {.id = "classic", .title = "Classic", .summary = "One life, one crossing."},
      {.id = "daily",
       .title = "Daily",
       .summary = "Arcade, on the same course for everyone today.",
       .endless = true,
       .daily = true},
      {.id = "race",
       .title = "Race",
       .summary = "Up to eight frogs on one course.",
       .fewest_seats = 2,
       .most_seats = max_seats,
       .options = {{"rounds", "Rounds", 1, 9, 3}, {"crossings", "Crossings", 1, 9, 3}}},
  };
}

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

const GameInfo& Crossing::info() {
  static const GameInfo info{.id = "crossing",
                             .title = "Crossing",
                             .summary = "A road and a river: alone, against a ghost, or in a race.",
                             .icon = "crossing/icon",
                             .rules_version = 1,
                             .modes = crossing_modes(),
                             .allows_ghosts = true,
                             .handling = {.holding_repeats = true},
                             .controls = "Arrows or {up} {left} {down} {right} to hop",
                             .tips = crossing_tips(),
                             .sprites = {sprite_kinds.begin(), sprite_kinds.end()},
                             .cues = {cue_kinds.begin(), cue_kinds.end()},
                             .music = {day_music, night_music, race_music}};
  return info;
}

State Crossing::start(const World& world) {
  State state{.players = std::vector<Player>(world.setup().seats)};
  world.mode() == Mode::race ? start_race(world, state) : start_solo(world, state);
  return state;
}

void Crossing::step(const World& world, State& state, std::span<const SeatInput> inputs) {
  ++state.tick;
  world.mode() == Mode::race ? step_race(world, state, inputs) : step_solo(world, state, inputs);
}

// Decoding has already held each number to its range.
bool Crossing::valid(const World& world, const State& state) {
  const std::size_t seats = world.setup().seats;
  const bool is_race = world.mode() == Mode::race;
  if (state.players.size() != seats || state.runs.size() != (is_race ? 0 : seats)) return false;
  if (state.race.placings.size() != (is_race ? seats : 0)) return false;
  if (is_race && (state.race.round < 1 || state.race.round > world.rounds())) return false;
  for (SeatId seat = 0; seat < seats; ++seat) {
    if (!is_sound(state.players[seat].frog, course_of(world, state, seat))) return false;
  }
  return true;
}

Standings Crossing::standings(const World& world, const State& state) {
  Standings standings;
  for (const Player& player : state.players) {
    standings.seats.push_back({.score = player.score,
                               .deaths = player.deaths,
                               .fate = fate_of(player.frog.phase).title,
                               .progress = player.crossings});
  }
  world.mode() == Mode::race ? rank_race(world, state, standings) : rank_solo(state, standings);
  return standings;
}

void Crossing::draw(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  draw_course(world, state, viewer.followed, scene);
  for (SeatId seat = 0; seat < state.players.size(); ++seat) draw_player(world, state, seat, viewer, scene);
  draw_hud(world, state, viewer.followed, scene);
}

}  // namespace hopline::crossing
