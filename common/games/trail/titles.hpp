// What Trail, its modes and their options are called.
#pragma once

#include "common/text/game_titles.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {

inline GameTitles titles() {
  return {
      .game = {"trail", tr("Trail"), tr("Six lands and no end. How far can you hop?")},
      .modes = {{"endless", tr("Endless"), tr("One life, and a flood behind you.")},
                {"daily", tr("Daily"), tr("The same trail for everyone today.")},
                {"race", tr("Race"), tr("Up to eight frogs, with tricks to play.")},
                {"royale", tr("Royale"), tr("A hundred frogs and one flood. Be the last one left.")}},
      .options = {{"tricks", tr("Tricks")}, {"bots", tr("Bots")}},
      .milestones = {{{tr("Setting out"), 50}, {tr("Well travelled"), 150}, {tr("No end in sight"), 400}}}};
}

}  // namespace hopline::trail
