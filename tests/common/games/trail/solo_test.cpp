// A run alone: its start, its flood, its end, and what is marked on its way.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/trail/look/look.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/pilot.hpp"
#include "common/games/trail/rules/solo.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/hopping/hop.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/trail/trail_rig.hpp"

namespace hopline::trail {
namespace {

struct TrailRun : testing::Test, Hike {
  void fly_to(int row) {
    while (player().furthest < row) step(pilot.decide(world, state));
  }

  Pilot pilot{0, Skill::expert};
};

TEST_F(TrailRun, NothingMovesUntilTheFirstHop) {
  wait(1000);
  step(tap(Button::primary));
  EXPECT_EQ(state.clock(), 0);
  EXPECT_EQ(state.run.flood, first_flood);
  EXPECT_EQ(scene().touch_guide.str(), "Tap to hop");

  step(tap(Button::up));
  EXPECT_EQ(state.clock(), 1);
  EXPECT_EQ(frog().phase, Phase::hopping);
}

TEST_F(TrailRun, TheFirstRowsTeachOneThingEach) {
  std::vector<std::string> lessons;
  while (player().furthest < 40) {
    const std::string lesson = scene().touch_guide.str();
    if (!lesson.empty() && std::ranges::count(lessons, lesson) == 0) lessons.push_back(lesson);

    const SeatInput straight_on = state.tick % 15 == 0 ? tap(Button::up) : SeatInput{};
    step(state.tick < 60 ? straight_on : pilot.decide(world, state));
  }

  EXPECT_EQ(lessons, (std::vector<std::string>{"Tap to hop", "Swipe sideways to go round", "Wait for a gap",
                                               "Ride what floats", "Mushrooms throw you two rows"}));
}

TEST_F(TrailRun, TheFloodCreepsUpOnAFrogThatDawdlesAndIsAnnounced) {
  hop();
  Tick warned = 0;
  while (frog().playing()) {
    if (scene().guide.str() == "The flood is coming!") ++warned;
    step();
  }

  EXPECT_TRUE(died_by(Death::flooded));
  EXPECT_TRUE(sounds("trail-late/flooded"));
  EXPECT_NEAR(state.clock(), 7 * ticks_per_second, 10);
  EXPECT_GE(warned, 2 * ticks_per_second);
}

TEST_F(TrailRun, TheFloodKeepsWithinSixRowsAndNeverEbbs) {
  while (player().furthest < 200) {
    const int before = state.run.flood;
    step(pilot.decide(world, state));

    ASSERT_GE(state.run.flood, before);
    ASSERT_LE(player().furthest * flood_ticks_a_row - state.run.flood,
              (flood_lag_rows + throw_rows) * flood_ticks_a_row);
  }

  wait(3 * hop_ticks);
  EXPECT_LE(player().furthest * flood_ticks_a_row - state.run.flood, flood_lag_rows * flood_ticks_a_row);
}

TEST_F(TrailRun, AFrogDoesNotHopIntoTheFlood) {
  hop();
  wait(flood_lag_rows * flood_ticks_a_row + 10);
  hop(Direction::down);

  EXPECT_TRUE(frog().playing());
  EXPECT_EQ(frog().spot.row, 1);
}

TEST_F(TrailRun, OneLifeAndTheScoreIsTheFurthestRow) {
  hop();
  hop();
  hop(Direction::down);
  while (frog().playing()) step();

  wait(last_bow_ticks - 1);
  EXPECT_FALSE(state.finished);
  step();
  EXPECT_TRUE(state.finished);

  const Standing standing = Trail::standings(world, state).seats[0];
  EXPECT_EQ(standing.score, 2);
  EXPECT_EQ(standing.deaths, 1);
  EXPECT_EQ(outcome(world, state, 0).emblems, "🌼🐸🌊");
}

TEST_F(TrailRun, TheBestRowAndTheDaysAreMarkedAndPassingOneIsHeard) {
  const Marks marks{.best = 9, .best_today = 6};
  std::set<std::string> labels;
  for (const Label& label : scene(marks).labels) labels.insert(label.text.str());
  EXPECT_EQ(labels, (std::set<std::string>{"Best 9", "Today 6"}));
  EXPECT_EQ(std::ranges::count(scene(marks).sprites, "trail/mark", &Sprite::kind), 2);

  const auto is_heard = [&] {
    return std::ranges::any_of(scene(marks).cues,
                               [](const Cue& cue) { return cue.kind->sound == "trail-late/record"; });
  };
  fly_to(6);
  EXPECT_FALSE(is_heard());
  fly_to(7);
  EXPECT_TRUE(is_heard());
}

TEST_F(TrailRun, EachLandHasItsOwnArtAndTuneWhichAreAskedForBeforeTheyShow) {
  std::set<std::string_view> tunes;
  std::set<std::string_view> asked_for{"trail", "trail-meadow", "frogs"};
  const auto folder_of = [](std::string_view kind) { return kind.substr(0, kind.find('/')); };

  for (int row = 0; row < countries * land_rows; row += 10) {
    fly_to(row);
    const Scene now = scene();
    for (const Sprite& sprite : now.sprites)
      ASSERT_TRUE(asked_for.contains(folder_of(sprite.kind))) << sprite.kind;

    asked_for.insert(folder_of(now.upcoming.at(0).front().kind));
    tunes.insert(now.music);
  }
  EXPECT_EQ(tunes.size(), countries);
}

TEST(TrailList, TheCrossingIsStillTheDefaultAndTrailLeadsOnlyTheMenus) {
  EXPECT_EQ(choose_game("", "").game->id, "crossing");
  EXPECT_EQ(choose_game("", "daily").game->id, "crossing");
  EXPECT_EQ(usual_race().game->id, "crossing");
  EXPECT_EQ(games_in_menus().front()->id, "trail");
  EXPECT_EQ(games_in_menus().size(), games().size());
  EXPECT_TRUE(choose_game("trail", "daily").mode->daily);
}

}  // namespace
}  // namespace hopline::trail
