// The list of games: the only way from the engine to any game's rules.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"

namespace hopline {

// The first is the default.
std::span<const Game* const> games();

// Menus and the front page lead with it. To programs it is one more game, and never a default.
const Game& featured_game();
std::vector<const Game*> games_in_menus();

const Game* find_game(std::string_view id);

// One mode of a game, as one of its rule sets has it.
struct GameChoice {
  const Game* game = nullptr;
  const RuleSet* rules = nullptr;
  const ModeInfo* mode = nullptr;
};

inline constexpr std::uint32_t any_rules = UINT32_MAX;

// By the newest rules that have the mode and are no newer than `newest`. Names must be given in full.
std::optional<GameChoice> find_choice(std::string_view game, std::string_view mode,
                                      std::uint32_t newest = any_rules);

// By its newest rules. An empty name is the default. Throws `BadInput`, naming what there is to choose from.
GameChoice choose_game(std::string_view game, std::string_view mode);

// Each mode once, by its newest rules.
std::vector<GameChoice> choices_of(const Game& game);
std::vector<GameChoice> choices_of(std::span<const Game* const> some);
std::vector<GameChoice> every_choice();

// Its first mode that seats several.
std::optional<GameChoice> race_of(const Game& game);
// An empty name is the default. Throws `BadInput`.
GameChoice choose_race(std::string_view game, std::string_view mode = "");
GameChoice usual_race();
// The featured game's mode for a crowd.
GameChoice featured_royale();

// With the fewest seats and the usual options.
Setup usual_setup(GameChoice choice, std::uint64_t seed);

// Nothing, if this release cannot play that setup.
std::optional<GameChoice> choice_of(const Setup& setup);
std::unique_ptr<Simulation> start_simulation(const Setup& setup);

// These two take a setup that can be played.

// Only then is a score ranked.
bool has_usual_options(const Setup& setup);
// The day that a match's leaderboard is for: a daily mode's seed, and 0 for any other mode.
std::uint64_t board_day(const Setup& setup);

}  // namespace hopline
