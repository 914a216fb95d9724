// The games that the menus offer first: the one last played, and the one chosen for races.
#pragma once

#include "client/profile/preferences.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// Always a mode for one, since it must begin at once.
GameChoice last_played(const Preferences& preferences);
void note_played(PreferenceFile& preferences, const Setup& setup);

// Its game's name, with its mode only if that is not the plain race.
Text race_title(GameChoice race);
GameChoice chosen_race(const Preferences& preferences);
Item race_item(PreferenceFile& preferences);

}  // namespace hopline::client
