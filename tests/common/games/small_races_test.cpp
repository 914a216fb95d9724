// What holds for the race of every small game: its places, its bots and its look.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/race_rig.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::test {
namespace {

Scene scene_for(const PilotedGame& game, SeatId followed) {
  Viewer viewer{.followed = followed};
  for (SeatId seat = 0; seat < game.pilots.size(); ++seat) viewer.characters.push_back(&character_at(seat));

  Scene scene;
  draw(*game.simulation, viewer, scene);
  return scene;
}

Standings ending_of(PilotedGame& game, const std::vector<SeatInput>& inputs) {
  while (!game.simulation->finished()) game.step(inputs);
  return game.simulation->standings();
}

struct SmallRace : testing::TestWithParam<std::string> {};

TEST_P(SmallRace, IsANewRuleSetThatLeavesTheSoloGameAndItsTitleAlone) {
  const GameChoice race = choose_race(GetParam());
  const GameChoice solo = choose_game(GetParam(), "");

  EXPECT_EQ(race.rules->version, 2U);
  EXPECT_EQ(solo.rules->version, 1U);
  EXPECT_FALSE(find_choice(GetParam(), "race", 1));
  EXPECT_EQ(title_of(race).str(), title_of(solo).str() + ": Race");
}

TEST_P(SmallRace, NobodyWinsThatNeverCameOrHasLeftEvenAtNothingAll) {
  PilotedGame empty(race_setup(GetParam(), 3));
  for (const Standing& standing : ending_of(empty, {absent_input, absent_input, left_input}).seats) {
    EXPECT_FALSE(standing.won);
    EXPECT_EQ(standing.progress + standing.score + standing.coins + standing.deaths, 0);
  }

  PilotedGame idle(race_setup(GetParam(), 3));
  const Standings standings = ending_of(idle, {left_input, absent_input, {}});
  EXPECT_TRUE(standings.seats[2].won);
  EXPECT_EQ(standings.seats[1].place, 2);
  EXPECT_EQ(standings.seats[0].place, 3);
  EXPECT_EQ(standings.ticks_left, 0);
  EXPECT_GE(standings.goal, 1);
}

TEST_P(SmallRace, ALeaderThatLeavesComesLastAndIsNotWaitedFor) {
  PilotedGame game(race_setup(GetParam(), 2));
  while (game.tick < 150) game.step({game.decide()[0], absent_input});
  ASSERT_EQ(game.simulation->standings().seats[1].place, 2);

  const Standings standings = ending_of(game, {left_input, {}});
  EXPECT_TRUE(standings.seats[0].left && !standings.seats[0].won);
  EXPECT_TRUE(standings.seats[1].won);
  EXPECT_LT(game.tick, 12 * ticks_per_second);
  EXPECT_EQ(outcome_of(*game.simulation, 0).fate.str(), "Left the race");
}

TEST_P(SmallRace, NobodyDiesOrScoresInAnAbsenceOrDiesJustAfter) {
  PilotedGame game(race_setup(GetParam(), 2));
  Random random(1);

  for (int absence = 0; absence < 12; ++absence) {
    game.run(game.tick + random.between(100, 200));
    const Standing before = game.simulation->standings().seats[0];

    for (Tick left = random.between(1, 200); left > 0; --left) game.step({absent_input, game.decide()[1]});
    ASSERT_EQ(game.simulation->standings().seats[0].progress, before.progress);

    for (Tick left = 60; left > 0; --left) game.step({{}, game.decide()[1]});
    ASSERT_EQ(game.simulation->standings().seats[0].deaths, before.deaths);
  }
}

TEST_P(SmallRace, BotsDifferBySeatAndDoBetterWithSkill) {
  std::array<int, 3> places{};
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    PilotedGame game(race_setup(GetParam(), 6, seed));
    for (SeatId seat = 0; seat < 6; ++seat)
      game.pilots[seat] = game.simulation->pilot(seat, static_cast<Skill>(seat % 3));
    game.run(last_tick);
    for (SeatId seat = 0; seat < 6; ++seat)
      places[seat % 3] += game.simulation->standings().seats[seat].place;
  }
  EXPECT_GT(places[0], places[1]);
  EXPECT_GT(places[1], places[2]);

  PilotedGame equals(race_setup(GetParam(), 8), Skill::regular);
  equals.run(last_tick);
  std::set<int> distinct;
  for (const Standing& standing : equals.simulation->standings().seats) distinct.insert(standing.place);
  EXPECT_GE(distinct.size(), 6U);
}

TEST_P(SmallRace, EachSeatHasOneBodyAndOnlyTheRivalsAreTranslucent) {
  PilotedGame game(race_setup(GetParam(), 8));
  game.run(100);

  std::set<SeatId> seats;
  for (const Sprite& sprite : scene_for(game, 5).sprites) {
    if (!sprite.tagged) continue;

    EXPECT_TRUE(seats.insert(sprite.seat.value()).second);
    EXPECT_EQ(sprite.layer, sprite.seat == 5 ? Layer::player : Layer::rivals);
    EXPECT_EQ(sprite.opacity < 1, sprite.seat != 5);
  }
  EXPECT_EQ(seats.size(), 8U);
}

TEST_P(SmallRace, TheHudHasTheClockAndNoLivesAndABannerTellsTheEnd) {
  PilotedGame game(race_setup(GetParam(), 2));
  const Scene scene = scene_for(game, 1);
  ASSERT_EQ(scene.hud_right.size(), 1U);
  EXPECT_EQ(scene.hud_right[0].text.str(), stopwatch(game.simulation->standings().ticks_left.value()));
  EXPECT_LE(scene.hud_left.size(), 2U);
  EXPECT_EQ(std::ranges::count(scene.sprites, "ui/heart", &Sprite::kind), 0);
  EXPECT_FALSE(scene.banner);

  const bool is_done = ending_of(game, {{}, {}}).seats[1].is_done;
  EXPECT_EQ(scene_for(game, 1).banner.value().title.str(), is_done ? "Race over" : "Time is up!");
}

TEST_P(SmallRace, ACueSaysWhoseItIsUnlessItIsEveryones) {
  PilotedGame game(race_setup(GetParam(), 2));
  std::size_t own_cues = 0;

  while (game.tick < 600) {
    game.run(game.tick + 20);
    for (const Cue& cue : scene_for(game, 1).cues) {
      ASSERT_EQ(cue.seat.has_value(), !cue.kind->is_shared);
      own_cues += cue.seat == 1 ? 1U : 0U;
    }
  }
  EXPECT_GT(own_cues, 0U);
}

INSTANTIATE_TEST_SUITE_P(Each, SmallRace, testing::ValuesIn(small_race_games()),
                         [](const auto& each) { return each.param; });

TEST(DucksRace, ARivalsShotIsMarkedWithItsFace) {
  PilotedGame game(race_setup("ducks", 2));
  game.run(20);
  game.step({{}, {.pressed = Buttons::of(Button::primary), .aim = Aim{300, 200}}});

  const Scene scene = scene_for(game, 0);
  const auto mark = std::ranges::find(scene.sprites, characters[1].portrait, &Sprite::kind);
  ASSERT_NE(mark, scene.sprites.end());
  EXPECT_EQ(mark->at.x, 300);
  EXPECT_EQ(mark->seat, 1U);
}

}  // namespace
}  // namespace hopline::test
