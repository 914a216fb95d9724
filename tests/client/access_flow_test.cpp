// The language, the slower speed, high contrast, and warnings that are seen.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/built_in_translations.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"
#include "tests/client/flow_rig.hpp"

namespace hopline::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST_F(Flow, TheSystemsLanguageIsSpokenUntilAnotherIsChosenAndThatLasts) {
  platform.translations() = client::BuiltInTranslations({"ko", "fr-CA"});
  launch();
  choose_each({"Settings", "Language"});
  EXPECT_EQ(heading(), "Langue");
  EXPECT_EQ(value_of("Automatic"), "Français");
  EXPECT_THAT(view.page->notes.at(0).english(), HasSubstr("language model"));

  choose("Deutsch");
  EXPECT_EQ(heading(), "Sprache");
  launch();
  EXPECT_EQ(app().language().code, "de");

  choose_each({"Settings", "Language", "Automatic"});
  EXPECT_EQ(heading(), "Langue");
}

TEST_F(Flow, AFlagsLanguageIsForOneRunAndGivesWayToAChoice) {
  launch({.language = "de"});
  EXPECT_EQ(app().language().code, "de");
  launch();
  EXPECT_EQ(app().language().code, "en");

  launch({.language = "de"});
  choose_each({"Settings", "Language", "English"});
  EXPECT_EQ(heading(), "Language");
}

struct SlowFlow : Flow {
  void slow_to_half() {
    choose_each({"Settings", "Accessibility", "Solo speed"});
    ASSERT_EQ(value_of("Solo speed"), "50%");
    choose_each({"Back", "Back"});
  }

  double seconds_to_win() {
    const Time began = servers().now();
    win_rich_course();
    return seconds_in(servers().now() - began);
  }
};

TEST_F(SlowFlow, AtHalfSpeedTheSameGameTakesTwiceAsLongAndEarnsButIsNotRanked) {
  slow_to_half();
  const double slow = seconds_to_win();
  EXPECT_THAT(lines(), Contains("At a slower speed, a game is not ranked."));
  EXPECT_THAT(lines(), Contains("High score: 0"));
  EXPECT_THAT(labels(), testing::Not(Contains("Sign your score")));

  choose("Main menu");
  EXPECT_THAT(overall_stats(), testing::ElementsAre("1", "0", "10", "0", "0"));

  choose_each({"Settings", "Accessibility", "Solo speed", "Solo speed", "Back", "Back"});
  EXPECT_NEAR(slow / seconds_to_win(), 2, 0.05);
  EXPECT_THAT(lines(), Contains("A new high score: 1 970!"));
}

TEST_F(SlowFlow, AGameOnAServerKeepsItsSpeed) {
  servers().add("pond.example");
  slow_to_half();
  routes().play(Address{"pond.example"}, client::join_for(Intent::make, choose_game("crossing", "classic")));
  ASSERT_TRUE(until([&] { return view.has_hud; }));

  const Time began = servers().now();
  ASSERT_TRUE(until_playing());
  EXPECT_LT(servers().now() - began, 3500ms);
}

TEST_F(Flow, HighContrastAndLargerTextReachTheViewAndLast) {
  ASSERT_EQ(view.ground_shade.alpha, 0);
  choose_each({"Settings", "Accessibility", "High contrast", "Larger text"});
  launch();

  EXPECT_TRUE(view.has_high_contrast);
  EXPECT_TRUE(view.has_larger_text);
  EXPECT_GT(view.ground_shade.alpha, 0);
}

std::vector<const CueKind*> cues_heard_as(std::string_view sound) {
  std::vector<const CueKind*> found;
  for (const GameLook* look : looks())
    std::ranges::copy_if(look->cues, std::back_inserter(found),
                         [&](const CueKind* kind) { return kind->sound == sound; });
  return found;
}

// A narrow screen shows so little of a wide field that a sign at its edge is out of sight.
TEST(Warnings, EachThatIsHeardIsWrittenWithinSightOfThePlayer) {
  for (const char* sound :
       {"crossing/horn", "crossing/dive", "trail/dive", "trail-late/rumble", "trail-town/bell",
        "trail-marsh/creak", "trail-tricks/warning", "castle/hurry", "runner/fade"}) {
    const std::vector<const CueKind*> kinds = cues_heard_as(sound);
    ASSERT_FALSE(kinds.empty()) << sound;

    client::FieldView view;
    view.scene = {.focus = {900, 700}, .least_width = 400, .cues = {{.kind = kinds.front(), .at = {0, 500}}}};
    std::vector<client::Sound> sounds;
    client::Effects().apply(view, sounds, 0, Time{});

    ASSERT_EQ(view.floaters.size(), 1U) << sound;
    EXPECT_NE(view.floaters[0].text, "");
    EXPECT_NEAR(view.floaters[0].at.x, 900, 150);
    EXPECT_EQ(view.floaters[0].at.y, 500);
  }
}

TEST(Warnings, OneThatIsSaidAgainIsWrittenOnce) {
  const CueKind* creak = cues_heard_as("trail-marsh/creak").front();
  client::FieldView view;
  view.scene = {.cues = {{.kind = creak, .at = {0, 500}}, {.kind = creak, .at = {0, 436}}}};

  std::vector<client::Sound> sounds;
  client::Effects().apply(view, sounds, 0, Time{});
  EXPECT_EQ(sounds.size(), 2U);
  EXPECT_EQ(view.floaters.size(), 1U);
}

}  // namespace
}  // namespace hopline::test
