#include "client/screens/favourites.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

std::vector<const Game*> racing_games() {
  std::vector<const Game*> all = games_in_menus();
  std::erase_if(all, [](const Game* game) { return !race_of(*game); });
  return all;
}

}  // namespace

GameChoice last_played(const Preferences& preferences) {
  const std::optional<GameChoice> last = find_choice(preferences.last_game, preferences.last_mode);
  if (last && last->mode->solo()) return *last;

  return choices_of(last ? *last->game : featured_game()).front();
}

void note_played(PreferenceFile& preferences, const Setup& setup) {
  preferences.edit([&](Preferences& all) {
    all.last_game = setup.game;
    all.last_mode = setup.mode;
  });
}

Text race_title(GameChoice race) {
  return race.mode->is_for_a_crowd() ? title_of(race) : Text(game_title(*race.game).name);
}

GameChoice chosen_race(const Preferences& preferences) {
  const std::vector<const Game*> all = racing_games();
  const auto chosen = std::ranges::find(all, preferences.race_game, &Game::id);
  return *race_of(chosen == all.end() ? *all.front() : **chosen);
}

Item race_item(PreferenceFile& preferences) {
  const Game* chosen = chosen_race(*preferences).game;
  const auto step_on = [&preferences, chosen](int step) {
    const std::vector<const Game*> all = racing_games();
    const auto index = static_cast<std::size_t>(std::ranges::find(all, chosen) - all.begin());
    preferences.edit([&](Preferences& each) { each.race_game = all[cycled(index, step, all.size())]->id; });
  };

  Item item = stepper(tr("Race in"), game_title(*chosen).name, step_on);
  item.hint = tr("The game of the races that you start or look for.");
  return item;
}

}  // namespace hopline::client
