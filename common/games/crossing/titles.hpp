// What the crossing, its modes and their options are called.
#pragma once

#include "common/text/game_titles.hpp"
#include "common/text/text.hpp"

namespace hopline::crossing {

inline GameTitles titles() {
  return {
      .game = {"crossing", tr("Crossing"), tr("A road and a river: alone, against a ghost, or in a race.")},
      .modes = {{"arcade", tr("Arcade"), tr("Three lives. Every level is harder.")},
                {"classic", tr("Classic"), tr("One life, one crossing.")},
                {"daily", tr("Daily"), tr("Arcade, on the same course for everyone today.")},
                {"race", tr("Race"), tr("Up to eight frogs on one course.")}},
      .options = {{"rounds", tr("Rounds")}, {"crossings", tr("Crossings")}},
      .milestones = {
          {{tr("Road sense"), 4000}, {tr("River regular"), 12000}, {tr("Lord of the lanes"), 30000}}}};
}

}  // namespace hopline::crossing
