// How a game looks, sounds and is handled, so that menus and front ends need no code of their own for it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline {

// A line of "How to play".
struct Tip {
  std::string_view picture;
  Text title;
  Text text;
  Text by_touch;  // if that names keys
};

// What the mouse or a finger does on the field.
enum class Pointing : std::uint8_t {
  hops,    // a click or a swipe presses a direction
  taps,    // nothing but `touch_holds`
  aims,    // it moves the sight, as the directions do, and a press carries the aim
  steers,  // while it is down, it holds the directions that lead from the player to it
};

// What a touch screen has for the directions, beside the field.
enum class Steering : std::uint8_t { none, arrows, sideways, stick };

// And for the rest. It takes the place of any sprite on the field that is of its picture.
struct TouchButton {
  Button button;
  Message label;
  std::string_view picture;
};

// How a game takes to each kind of device.
struct Handling {
  Pointing pointing = Pointing::hops;
  std::optional<Button> touch_holds;     // while a pointer is down on the field
  Point dead_zone;                       // round the player, for steering
  Buttons latched;                       // where no release is reported, these stay down after a tap
  bool holding_repeats = false;          // a held button presses itself again, which a player may turn off
  bool drops_presses_on_return = false;  // for a moment after a death, since a stray tap would cost a life

  Steering steering = Steering::none;
  std::span<const TouchButton> touch_buttons;
  float least_touch_width = 0;  // if not 0, an upright phone may show only this much, round the focus
};

// How several people play it on one screen.
struct Sharing {
  bool has_one_field = false;  // or else the screen is split
  std::optional<Box> pane;     // the part that a pane must show, if not all
  bool follows = false;        // that part moves sideways with the focus, which is then its `x` from its left
};

struct ScorePart {
  Text title;
  int points = 0;
};

// How far a run came, such as the level that it reached.
struct Progress {
  Text title;
  Text value;
};

// How it went for one seat, in words.
struct Outcome {
  Text fate;                     // why it lost
  std::vector<ScorePart> parts;  // if the score is a sum that is worth showing
  std::vector<Progress> progress;
  std::string emblems;  // the run as a line of emoji, to share
};

// These take a simulation of one type of rules alone.
struct Portrayal {
  void (*draw)(const Simulation&, const Viewer&, Scene&) = nullptr;
  Outcome (*outcome)(const Simulation&, SeatId) = nullptr;
  bool (*is_down)(const Simulation&, SeatId) = nullptr;  // dead, and not yet back in play
};

struct GameLook {
  std::string_view game;
  std::string_view icon;
  bool offers_own_ghost = false;   // of one's best run; any game lets a replay be raced
  bool has_start_screen = false;   // its menu is never skipped, and a click anywhere on it begins
  bool plays_out_its_end = false;  // before it is finished, so its result need not wait
  Handling handling;
  Sharing sharing;

  // In these, {up} and the like stand for the player's own keys.
  Text controls;
  Text touch_controls;
  Text pane_controls;  // for one player of a split screen; {directions} stands for all four
  std::vector<Tip> tips;

  // Every asset that it uses.
  std::vector<SpriteInfo> sprites;
  std::vector<const CueKind*> cues;
  std::vector<std::string_view> music;

  Portrayal portrayal;
  std::optional<Portrayal> race;  // if its race is a race of copies, which has rules of another type
};

// Lets a function of a game's own world and state serve as one of `Portrayal`'s.
template <Rules G, auto Function, class... Arguments>
auto with_state(const Simulation& simulation, Arguments... arguments) {
  const auto& game = static_cast<const Adapter<G>&>(simulation);
  return Function(game.world(), game.state(), arguments...);
}

template <Rules G, auto Draw>
inline constexpr auto drawn_by = with_state<G, Draw, const Viewer&, Scene&>;

template <Rules G, auto Tell>
inline constexpr auto told_by = with_state<G, Tell, SeatId>;

// For `GameLook::sprites`.
inline std::vector<SpriteInfo> all_sprites(std::initializer_list<std::span<const SpriteInfo>> tables) {
  std::vector<SpriteInfo> all;
  for (const std::span<const SpriteInfo> table : tables) all.insert(all.end(), table.begin(), table.end());
  return all;
}

// For `GameLook::cues`.
inline std::vector<const CueKind*> each_of(std::span<const CueKind> kinds) {
  std::vector<const CueKind*> each;
  for (const CueKind& kind : kinds) each.push_back(&kind);
  return each;
}

}  // namespace hopline
