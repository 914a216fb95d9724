// Each game's rules, titles and look are listed apart, and must agree.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string_view>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/game_titles.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::test {
namespace {

using Ids = std::set<std::string_view>;

Ids ids_of(const std::vector<Title>& titles) {
  Ids ids;
  for (const Title& title : titles) {
    EXPECT_FALSE(title.name.empty()) << title.id;
    ids.insert(title.id);
  }
  return ids;
}

TEST(GameList, EveryGameHasTitlesAndALookInTheSameOrder) {
  ASSERT_EQ(looks().size(), games().size());
  ASSERT_EQ(all_titles().size(), games().size());

  for (std::size_t index = 0; index < games().size(); ++index) {
    EXPECT_EQ(looks()[index]->game, games()[index]->id);
    EXPECT_EQ(all_titles()[index].game.id, games()[index]->id);
  }
}

TEST(GameList, EveryModeAndOptionHasATitleAndNoTitleIsLeftOver) {
  for (const GameTitles& titles : all_titles()) {
    Ids modes;
    Ids options;
    for (const RuleSet& rules : find_game(titles.game.id)->rule_sets) {
      for (const ModeInfo& mode : rules.modes) {
        modes.insert(mode.id);
        for (const OptionInfo& option : mode.options) options.insert(option.id);
      }
    }

    EXPECT_EQ(ids_of(titles.modes), modes) << titles.game.id;
    EXPECT_EQ(ids_of(titles.options), options) << titles.game.id;
  }
}

TEST(GameList, RuleSetsAreNumberedFromOneWithNoGaps) {
  for (const Game* game : games()) {
    for (std::size_t index = 0; index < game->rule_sets.size(); ++index)
      EXPECT_EQ(game->rule_sets[index].version, index + 1) << game->id;
  }
}

TEST(GameList, EveryLookFocusesOnTheFollowedPlayer) {
  for (const hopline::Setup& setup : every_setup(1)) {
    SCOPED_TRACE(setup.game + " " + setup.mode);
    PilotedGame game(setup);
    game.run(150);

    Scene scene;
    draw(*game.simulation,
         {.followed = setup.seats - 1, .characters = std::vector(setup.seats, characters.data())}, scene);

    const auto player = std::ranges::find(scene.sprites, Layer::player, &Sprite::layer);
    ASSERT_NE(player, scene.sprites.end());
    EXPECT_NEAR(scene.focus.x, player->at.x, 20);
    EXPECT_NEAR(scene.focus.y, player->at.y, 20);
    EXPECT_GT(scene.least_width, 0);
    EXPECT_LE(scene.least_width, scene.field.width);
  }
}

}  // namespace

}  // namespace hopline::test
