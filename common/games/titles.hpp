// What each game in the list, its modes and their options are called.
#pragma once

#include <span>

#include "common/games/list.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/game_titles.hpp"
#include "common/text/text.hpp"

namespace hopline {

// In the order of `games()`.
std::span<const GameTitles> all_titles();

std::span<const Milestone> milestones_of(const Game& game);

const Title& game_title(const Game& game);
const Title& mode_title(GameChoice choice);
const Title& option_title(const Game& game, const OptionInfo& option);
Text option_setting(const OptionInfo& option, int value);

// Such as "Crossing: Arcade", or "Ducks" for the only way to play a game alone.
Text title_of(GameChoice choice);

}  // namespace hopline
