// How any race of copies looks: the followed seat's own game, with the rivals as translucent figures.
#pragma once

#include <concepts>

#include "common/scene/characters.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/race_of_copies.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline {

struct Rival {
  const Character* character = nullptr;
  int slot = 0;  // 1, -1, 2, -2 and so on, for a game in which all would be in the followed seat's place
};

// What a game's look adds to have a race. `draw` shows the followed seat's game, with `hud_left`.
// `draw_rival` shows another's figure, as that camera sees it. In each, the body is the sprite with a
// `figure`.
template <class L>
concept LookOfARace = requires(const L::Rules::World& world, const L::Rules::Copy& copy, Scene& scene) {
  L::draw(world, copy, Viewer{}, scene);
  L::draw_rival(copy, Rival{}, scene);
  { L::is_down(copy) } -> std::same_as<bool>;
  { L::done_title } -> std::convertible_to<Message>;
};

// The parts that are the same for every game.

Rival rival_at(SeatId seat, const Viewer& viewer);
// Makes the scene, as its game has drawn it, the followed seat's, and adds the clock and the banner.
void frame_race(const Referee& referee, const Viewer& viewer, const Banner& when_done, Scene& scene);
// Adds all that is in `figure` as that seat's.
void add_rival(const Referee& referee, SeatId seat, const Scene& figure, Scene& scene);
Outcome race_outcome(const Standings& standings, SeatId seat, Message done_title);

template <LookOfARace L>
const auto& race_in(const Simulation& simulation) {
  return static_cast<const Adapter<RaceOfCopies<typename L::Rules>>&>(simulation);
}

template <LookOfARace L>
void draw_race_of_copies(const Simulation& simulation, const Viewer& viewer, Scene& scene) {
  const auto& [referee, copies] = race_in<L>(simulation).state();
  const auto& followed = copies[viewer.followed];

  L::draw(race_in<L>(simulation).world(), followed, viewer, scene);
  frame_race(referee, viewer, {.title = L::done_title, .good = !L::is_down(followed)}, scene);
  if (!viewer.needs_rivals) return;

  for (SeatId seat = 0; seat < copies.size(); ++seat) {
    if (seat == viewer.followed || referee.contestants[seat].has_left) continue;

    Scene figure{.camera = scene.camera};
    L::draw_rival(copies[seat], rival_at(seat, viewer), figure);
    add_rival(referee, seat, figure, scene);
  }
}

// For `GameLook::race`.
template <LookOfARace L>
inline constexpr Portrayal race_portrayal{
    .draw = draw_race_of_copies<L>,
    .outcome = [](const Simulation& race,
                  SeatId seat) { return race_outcome(race.standings(), seat, L::done_title); },
    .is_down = [](const Simulation& race,
                  SeatId seat) { return L::is_down(race_in<L>(race).state().copies[seat]); }};

}  // namespace hopline
