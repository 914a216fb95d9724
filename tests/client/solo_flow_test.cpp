// Flows of screens that need no other player: the menus, playing alone, and what the profile keeps.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "client/ui/keys.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/scene.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/screen_rig.hpp"

namespace hopline::test {
namespace {

using client::Key;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(Flow, ARunIsKeptWatchedAndRacedAsAGhost) {
  win_rich_course();
  choose_each({"Main menu", "Records", "Replays"});
  EXPECT_EQ(view.page->items.at(1).value.str(), "best  1 970");
  choose(labels().at(1));
  choose_each({"Watch", "Pause"});

  app().slide(view.page->items.size() - 1, 1);
  frames(1);
  EXPECT_EQ(view.scene.score, 1970);
  choose("Step back");
  EXPECT_LT(view.scene.score, 1000);

  for (int faster = 0; faster < 5; ++faster) choose("Faster");
  EXPECT_TRUE(labels().back().ends_with("8×"));

  choose("Race it");
  const auto ghost_is_across = [](const Sprite& sprite) {
    return sprite.layer == Layer::rivals && sprite.opacity < 0.5F && sprite.at.y < 200;
  };
  ASSERT_TRUE(until([&] { return std::ranges::any_of(view.scene.sprites, ghost_is_across); }));
  EXPECT_EQ(view.best, 1970);
}

TEST_F(Flow, AKeptRunIsSavedAsAFileThatPlays) {
  win_rich_course();
  choose_each({"Main menu", "Records", "Replays"});
  choose(labels().at(1));
  choose("Save as a file");

  const std::string toast = view.toast.str();
  ASSERT_THAT(toast, testing::StartsWith("Saved as replays/crossing-classic-"));
  const std::string file = platform.storage().read(toast.substr(toast.find("replays/"))).value();
  EXPECT_EQ(check_replay(decode_replay_file(file))->standings().seats[0].score, 1970);
}

TEST_F(Flow, AScoreIsSignedAndItsCoinsBuyAFrog) {
  win_rich_course();
  EXPECT_THAT(lines(), ElementsAre("A new high score: 1 970!", "1st on this device!"));
  choose("Sign your score");
  answer("anna");
  choose("Leaderboard");
  EXPECT_EQ(view.page->rows.at(0).title.str(), "ANN");
  EXPECT_THAT(words_of(view.page->rows.at(0).cells), ElementsAre(testing::StartsWith("2026-12-2"), "1 970"));

  choose_each({"Back", "Main menu", "Characters", "Sunny"});
  EXPECT_EQ(view.toast.str(), "Sunny costs 20 coins more than you have.");
  choose_each({"Poppy", "Buy", "Skip"});
  EXPECT_EQ(value_of("Poppy"), "Playing");
  EXPECT_THAT(lines(), ElementsAre("You have 0 coins. Every frog plays the same."));
}

TEST_F(Flow, ResettingTheBoardsEmptiesTheOneOnShow) {
  win_rich_course();
  choose_each({"Leaderboard", "Reset", "Reset"});
  EXPECT_EQ(page_id(), "leaderboard");
  EXPECT_TRUE(view.page->rows.at(0).cells.empty());
}

TEST_F(Flow, AGameAlonePausesWhenTheFocusIsLostAndEarnsNothingIfLeft) {
  choose_each({"Games", "Crossing", "Arcade"});
  ASSERT_TRUE(until_playing());
  app().lose_focus();
  frames(1);
  EXPECT_EQ(page_id(), "paused");

  choose("Main menu");
  frames(1);
  EXPECT_EQ(page_id(), "title");
  EXPECT_EQ(servers().running_locally(), 0U);
  EXPECT_THAT(overall_stats(), Each("0"));
}

TEST_F(Flow, ReducedMotionLeavesOutTheConfetti) {
  for (const bool has_confetti : {true, false}) {
    win_rich_course();
    EXPECT_EQ(sprites_of("ui/confetti") > 0, has_confetti);
    choose_each({"Main menu", "Settings", "Accessibility", "Reduce motion", "Back", "Back"});
  }
}

TEST_F(Flow, AutoplayEarnsNothing) {
  launch({.autoplay = true});
  start_rich_course();
  ASSERT_TRUE(until_page("won"));

  EXPECT_THAT(overall_stats(), Each("0"));
  choose_each({"Main menu", "Records", "Replays"});
  EXPECT_THAT(labels(), ElementsAre("Show", "Back"));
}

TEST_F(Flow, ANameIsKeptAndStaysAsItWasTyped) {
  choose_each({"Settings", "Name"});
  answer("{name} {count}");

  launch();
  choose("Settings");
  EXPECT_EQ(value_of("Name"), "{name} {count}");
}

TEST_F(Flow, DamagedSettingsAreSetAsideAndThePlayerIsTold) {
  platform.storage().write("settings.toml", "name = = 1");
  launch();
  EXPECT_EQ(heading(), "About your saved data");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("settings.toml was damaged (settings.toml, line 1: ")));
  EXPECT_EQ(platform.storage().read("settings.toml.damaged"), "name = = 1");

  choose("Back");
  EXPECT_EQ(page_id(), "title");
}

TEST_F(Flow, TheFocusStaysOnItsItemUnderAnotherScreen) {
  launch({.name = "Ann"});
  press(Key::down);
  press(Key::right);
  press(Key::confirm);
  EXPECT_EQ(page_id(), "online");
  EXPECT_EQ(view.focus, 0U);

  press(Key::back);
  EXPECT_EQ(view.focus, index_of("Online"));
}

TEST_F(Flow, APlatformWithoutTheOptionalPartsHasNoItemsForThem) {
  platform.remove_optional_parts();
  launch();
  EXPECT_THAT(labels(), Not(Contains("Quit")));

  choose_each({"Online", "Cancel"});
  EXPECT_THAT(labels(),
              ElementsAre("Royale against bots", "Paste an invite", "Enter an address", "Name", "Back"));
  choose("Back");

  win_rich_course();
  EXPECT_THAT(labels(), ElementsAre("Retry", "Leaderboard", "Sign your score", "Main menu"));

  choose_each({"Main menu", "Records", "Replays"});
  EXPECT_TRUE(view.page->notes.empty());
  choose(labels().at(1));
  EXPECT_THAT(labels(), ElementsAre("Watch", "Race its ghost", "Back"));
}

}  // namespace
}  // namespace hopline::test
