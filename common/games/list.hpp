// The list of games: the only way from the engine to any of them.
#pragma once

#include <span>

#include "common/sim/simulation.hpp"

namespace hopline {

// The first is the default.
std::span<const Game> games();

const Game* find_game(std::string_view id);

// Nothing, if this release cannot play that setup.
std::unique_ptr<Simulation> start_simulation(const Setup& setup);

struct GameChoice {
  const GameInfo* game = nullptr;
  const ModeInfo* mode = nullptr;
};

// An empty name is the default. Throws, naming what there is to choose from.
GameChoice choose_game(std::string_view game, std::string_view mode);

// Names must be given in full here.
std::optional<GameChoice> find_choice(std::string_view game, std::string_view mode);

// Such as "Crossing: Arcade".
std::string title_of(GameChoice choice);

// Only then is a score ranked.
bool has_usual_options(const Setup& setup);

// The day that a match's leaderboard is for: a daily mode's seed, and 0 for any other mode.
std::uint64_t board_day(const Setup& setup);

// Each mode of each game.
std::vector<GameChoice> every_choice();

// The first mode in the list that seats several.
GameChoice usual_race();

}  // namespace hopline
