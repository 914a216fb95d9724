// What can be played: a game is a list of rule sets, each with its modes and their options.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/controls.hpp"

namespace hopline {

class Simulation;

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

struct OptionInfo {
  std::string_view id;
  int low = 0;
  int high = 0;
  int usual = 0;

  // One step up or down, round and round its range.
  int next_to(int value, int step) const;
};

// More than so many are a crowd.
inline constexpr std::size_t most_seats_in_a_race = 8;

// While a mode has this option on, the server's bots take all the seats that are free at the start.
inline constexpr std::string_view fill_option = "bots";
// A cup keeps its races short, so one that it has voted for has this option at its lowest.
inline constexpr std::string_view rounds_option = "rounds";

struct ModeInfo {
  std::string_view id;
  std::size_t fewest_seats = 1;
  std::size_t most_seats = 1;
  bool endless = false;     // a perfect player never finishes
  bool daily = false;       // its seed is the server's date
  bool counts_down = true;  // or else its rules wait for the first press
  std::vector<OptionInfo> options;

  bool solo() const { return most_seats == 1; }
  // A race is about winning it, so its boards show wins and not scores.
  bool ranks_by_wins() const { return !solo(); }
  bool is_for_a_crowd() const { return most_seats > most_seats_in_a_race; }
  bool fills_with_bots(const std::vector<int>& values) const;
  // How many must be in its lobby for a match to start.
  std::size_t fewest_present(const std::vector<int>& values) const;
  std::vector<int> usual_options() const;
  bool allows(const std::vector<int>& values) const;
};

// Once released it is frozen, and so is the encoding of its state: replays hold hashes of that.
struct RuleSet {
  std::uint32_t version = 1;
  // Only those that it adds or changes. The rest stay with an earlier version, which older clients can play.
  std::vector<ModeInfo> modes;
  // The setup must be one that its modes allow.
  std::unique_ptr<Simulation> (*start)(const Setup&) = nullptr;
  Controls controls;
  // It tells a seat that has left for good from one that is only absent.
  bool notices_leaving = false;

  const ModeInfo* find_mode(std::string_view id) const;
};

struct Game {
  std::string_view id;
  std::vector<RuleSet> rule_sets;  // the oldest first, whose first mode is the default

  std::uint32_t newest_version() const { return rule_sets.back().version; }
};

// The values of one mode's options as another version of it takes them: by id, or else the usual ones.
std::vector<int> carry_options(const ModeInfo& from, const std::vector<int>& values, const ModeInfo& to);

}  // namespace hopline
