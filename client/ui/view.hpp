// Everything that a front end shows and plays in one frame.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/ui/page.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// One seat of a match with several.
struct Racer {
  SeatId seat = 0;
  std::string name;
  const Character* character = nullptr;
  int place = 1;
  int progress = 0;
  int goal = 0;
  bool followed = false;
  bool is_on_track = true;  // of a crowd, only a few are

  // From 0 to 1.
  float share_done() const { return static_cast<float>(progress) / static_cast<float>(goal); }
};

// A race of more steps than a card has dots for is shown as one track, with everyone on it.
inline bool is_on_a_track(const std::vector<Racer>& racers) {
  constexpr int most_dots = 9;
  return !racers.empty() && racers.front().goal > most_dots;
}

// The room that a name has on the field: eight columns and one row of a terminal.
inline constexpr Point tag_size{128, 32};

// A rival's name, by their frog.
struct NameTag {
  SeatId seat = 0;
  Point at;  // the middle of its room
  Point frog;
  float opacity = 1;
};

struct Floater {
  std::string text;
  Point at;
  float opacity = 1;
};

struct NetGraph {
  std::deque<int> round_trips_ms;  // the oldest first
  std::vector<std::pair<Text, Text>> figures;
};

struct Sound {
  std::string_view name;
  float pan = 0;  // from -1, left, to 1
  float volume = 1;
};

struct View {
  Scene scene;
  Point shake;
  std::vector<Floater> floaters;
  std::vector<NameTag> tags;

  const Handling* handling = nullptr;  // while this player has a seat
  Text guide;
  bool is_watching = false;              // as a spectator, or a replay
  std::optional<float> replay_progress;  // from 0 to 1; a replay keeps room for its controls

  bool has_hud = false;
  std::vector<Racer> racers;         // the leader first
  std::optional<Knockout> knockout;  // its track runs from the chaser to the leader
  std::optional<int> best;           // the player's best score ever
  std::size_t watchers = 0;
  Text notice;  // over the top of the game
  std::optional<NetGraph> net_graph;

  std::optional<Page> page;
  std::size_t focus = 0;
  float page_age = 0;  // seconds, for easing it in
  Text toast;

  std::vector<Sound> sounds;
  float music_volume = 1;
  float effects_volume = 1;
  float seconds = 0;  // since the start, for idle motion

  // Over a game, the usual place at the foot would hide the player.
  bool has_toast_on_top() const { return has_hud && !page; }
};

}  // namespace hopline::client
