#include "common/games/titles.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "common/games/asteroids/titles.hpp"
#include "common/games/castle/titles.hpp"
#include "common/games/crossing/titles.hpp"
#include "common/games/ducks/titles.hpp"
#include "common/games/list.hpp"
#include "common/games/runner/titles.hpp"
#include "common/games/trail/titles.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/game_titles.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline {
namespace {

const GameTitles& titles_of(const Game& game) {
  return *std::ranges::find(all_titles(), game.id, [](const GameTitles& titles) { return titles.game.id; });
}

bool is_only_solo_mode(GameChoice choice) {
  const auto is_solo = [](GameChoice each) { return each.mode->solo(); };
  return is_solo(choice) && std::ranges::count_if(choices_of(*choice.game), is_solo) == 1;
}

}  // namespace

std::span<const GameTitles> all_titles() {
  static const std::array all{crossing::titles(), ducks::titles(),  asteroids::titles(),
                              runner::titles(),   castle::titles(), trail::titles()};
  return all;
}

std::span<const Milestone> milestones_of(const Game& game) { return titles_of(game).milestones; }

const Title& game_title(const Game& game) { return titles_of(game).game; }

const Title& mode_title(GameChoice choice) {
  return *std::ranges::find(titles_of(*choice.game).modes, choice.mode->id, &Title::id);
}

const Title& option_title(const Game& game, const OptionInfo& option) {
  return *std::ranges::find(titles_of(game).options, option.id, &Title::id);
}

Text option_setting(const OptionInfo& option, int value) {
  const bool is_a_switch = option.low == 0 && option.high == 1;
  if (is_a_switch) return value == 1 ? tr("On") : tr("Off");
  return figure(value);
}

Text title_of(GameChoice choice) {
  const Message game = game_title(*choice.game).name;
  if (is_only_solo_mode(choice)) return game;
  return tr("{game}: {mode}", {{"game", game}, {"mode", mode_title(choice).name}});
}

}  // namespace hopline
