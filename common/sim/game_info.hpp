// What a game says about itself, so that rooms, menus and front ends need no code of their own for it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/scene/scene.hpp"

namespace hopline {

struct OptionInfo {
  std::string_view id;
  std::string_view title;
  int low = 0;
  int high = 0;
  int usual = 0;

  // Round and round its range.
  int next_to(int value, int step) const {
    return low + (value - low + step + high - low + 1) % (high - low + 1);
  }
};

struct ModeInfo {
  std::string_view id;
  std::string_view title;
  std::string_view summary;
  std::size_t fewest_seats = 1;
  std::size_t most_seats = 1;
  bool endless = false;  // a perfect player never finishes
  bool daily = false;    // its seed is the server's date
  std::vector<OptionInfo> options;

  bool solo() const { return most_seats == 1; }
};

struct SpriteInfo {
  std::string_view kind;
  int poses = 1;
};

// A line of "How to play".
struct Tip {
  std::string_view picture;
  std::string_view title;
  std::string_view text;
};

// What the mouse or a finger does on the field.
enum class Pointing : std::uint8_t {
  hops,    // a click or a swipe presses a direction
  taps,    // nothing but `touch_holds`
  aims,    // it moves the sight, as the directions do, and a press carries the aim
  steers,  // while it is down, it holds the directions that lead from the player to it
};

// How a game takes to each kind of device.
struct Handling {
  Pointing pointing = Pointing::hops;
  std::optional<Button> touch_holds;  // while a pointer is down on the field
  Point dead_zone;                    // round the player, for steering
  Buttons latched;                    // where no release is reported, these stay down after a tap
  bool holding_repeats = false;       // a held button presses itself again, which a player may turn off
};

struct GameInfo {
  std::string_view id;
  std::string_view title;
  std::string_view summary;
  std::string_view icon;
  std::uint32_t rules_version = 1;
  std::vector<ModeInfo> modes;  // the first is the default
  bool allows_ghosts = false;
  bool has_start_screen = false;  // its menu is never skipped, and a click anywhere on it begins
  Handling handling;
  // Here and in tips, {up} and the like stand for the player's own keys.
  std::string_view controls;
  std::vector<Tip> tips;
  std::vector<SpriteInfo> sprites;
  std::vector<const CueKind*> cues;
  std::vector<std::string_view> music;

  const ModeInfo* find_mode(std::string_view mode) const;
};

inline std::vector<const CueKind*> each_of(std::span<const CueKind> kinds) {
  std::vector<const CueKind*> each;
  for (const CueKind& kind : kinds) each.push_back(&kind);
  return each;
}

// All that a match follows from, besides its inputs.
struct Setup {
  std::string game;
  std::string mode;
  std::uint32_t rules_version = 1;
  std::uint64_t seed = 0;
  std::size_t seats = 1;
  std::vector<int> options;  // in the order of the mode's

  bool operator==(const Setup&) const = default;
  void serialize(auto& archive) { archive(game, mode, rules_version, seed, seats, options); }
};

// The fewest seats and the usual options.
Setup usual_setup(const GameInfo& game, const ModeInfo& mode, std::uint64_t seed);

bool options_fit(const ModeInfo& mode, const std::vector<int>& options);

}  // namespace hopline
