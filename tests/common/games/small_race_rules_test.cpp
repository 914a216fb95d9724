// What each small game's race has of its own: its scoring, its way back, and the same game for all.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "common/games/asteroids/rules/race.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/games/castle/rules/journey.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/race.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/games/ducks/rules/race.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/games/runner/rules/race.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/one_seat_rig.hpp"
#include "tests/common/games/race_rig.hpp"

namespace hopline::test {
namespace {

SeatInput shot_at(Xy pixels) {
  return {.pressed = Buttons::of(Button::primary),
          .aim = Aim{static_cast<std::int16_t>(pixels.x), static_cast<std::int16_t>(pixels.y)}};
}

TEST(DucksRace, TheSameDucksFlyForAllWhateverTheyHitAndLivesNeverRunOut) {
  RaceRig<ducks::Race> race("ducks", 3);
  int released = 0;

  while (!race.finished()) {
    race.step({{}, race.bot(1), race.tick() % 20 == 0 ? shot_at({0, 0}) : SeatInput{}});
    const bool has_risen = race.copy(0).phase == ducks::Phase::flying && race.copy(0).age() == 0;
    released += has_risen ? 1 : 0;

    for (const SeatId seat : {1U, 2U}) {
      const bool flies = race.copy(seat).phase == ducks::Phase::flying;
      ASSERT_TRUE(flies ? race.copy(seat).duck == race.copy(0).duck : !has_risen) << race.tick();
    }
  }

  EXPECT_EQ(released, 18);
  EXPECT_EQ(race.tick(), 60 * ticks_per_second + notice_ticks);
  EXPECT_EQ(race.standing(2).deaths, 18);
  EXPECT_TRUE(race.standing(1).won);
  EXPECT_EQ(race.standings().goal, race.standing(1).score);
}

TEST(DucksRace, AQuickerHitScoresMore) {
  RaceRig<ducks::Race> race("ducks", 2);
  race.step({{}, {}}, ducks::rises_after + 44);
  race.step({shot_at(race.copy(0).duck / pixel), {}});
  race.step({{}, {}}, 59);
  race.step({{}, shot_at(race.copy(1).duck / pixel)});

  EXPECT_EQ(race.standing(0).score, 130);
  EXPECT_EQ(race.standing(1).score, 110);
}

TEST(AsteroidsRace, TheSameRocksComeForAllWhateverTheyShootOrHit) {
  RaceRig<asteroids::Race> race("asteroids", 3);

  while (!race.finished()) {
    race.step({absent_input, race.bot(1), {}});
    for (const SeatId seat : {1U, 2U}) {
      ASSERT_EQ(race.copy(seat).rocks_made, race.copy(0).rocks_made);
      for (const asteroids::Rock& rock : race.copy(seat).rocks)
        ASSERT_EQ(std::ranges::count(race.copy(0).rocks, rock.at, &asteroids::Rock::at), 1);
    }
  }

  EXPECT_EQ(race.tick(), 90 * ticks_per_second + notice_ticks);
  EXPECT_GT(race.standing(2).deaths, 3);
  EXPECT_TRUE(race.standing(1).won);
}

TEST(AsteroidsRace, AFullFieldHoldsBackNoRock) {
  RaceRig<asteroids::Race> race("asteroids", 2);
  race.copy(0).rocks.assign(asteroids::most_of_each, {.at = {1000 * pixel, 100 * pixel}});
  race.step({{}, {}}, 100);

  EXPECT_EQ(race.copy(0).rocks_made, race.copy(1).rocks_made);
  EXPECT_EQ(race.copy(0).rocks.back().at, race.copy(1).rocks.back().at);
}

TEST(AsteroidsRace, AWreckCostsTwoSecondsAndTheShieldOutlastsAnyRockOnTheShip) {
  RaceRig<asteroids::Race> race("asteroids", 2);
  race.copy(0).rocks = {{.at = race.copy(0).ship.at}};
  race.step({{}, {}}, 2 * ticks_per_second);
  EXPECT_TRUE(race.copy(0).is_wrecked());

  race.step({{}, {}});
  EXPECT_FALSE(race.copy(0).is_wrecked());
  race.step({{}, {}}, 5 * ticks_per_second);
  EXPECT_EQ(race.standing(0).deaths, 1);

  race.copy(0).rocks.clear();
  race.step({{}, {}}, 2);
  EXPECT_EQ(race.contestant(0).shield, 0);
}

TEST(RunnerRace, OneCrashEndsARunAndTheLastRunnerSoonWins) {
  RaceRig<runner::Race> race("runner", 2);
  while (!race.standing(0).is_done) race.step({{}, race.bot(1)});
  const Tick crashed_at = race.tick();
  const int metres = race.standing(0).progress;
  while (!race.finished()) race.step({tap(Button::up), race.bot(1)});

  EXPECT_EQ(race.standing(0).progress, metres);
  EXPECT_EQ(race.standing(0).deaths, 1);
  EXPECT_TRUE(race.standing(1).won);
  EXPECT_NEAR(race.tick(), crashed_at + lap_of_honour_ticks + notice_ticks, 10);
}

TEST(RunnerRace, AfterTwoMinutesCoinsBreakATie) {
  RaceRig<runner::Race> race("runner", 2);
  race.copy(1).coins = 1;
  while (!race.finished()) {
    for (const SeatId seat : {0U, 1U}) race.copy(seat).power = runner::power_ticks;
    race.step({{}, {}});
  }

  EXPECT_EQ(race.tick(), 120 * ticks_per_second + notice_ticks);
  EXPECT_EQ(race.standing(0).progress, race.standings().goal);
  EXPECT_EQ(race.standing(1).progress, race.standings().goal);
  EXPECT_EQ(race.standing(0).place, 2);
  EXPECT_TRUE(race.standing(1).won);
}

TEST(RunnerRace, AnAbsentRunnerGainsNothingAndComesBackWithTimeToSeeTheNextObstacle) {
  for (Tick length = 1; length < 6000; length += 97) {
    RaceRig<runner::Race> race("runner", 2);
    race.step({absent_input, absent_input}, length);
    while (race.contestant(0).shield > 0) {
      ASSERT_EQ(race.copy(0).distance + race.copy(0).coins, 0);
      race.step({{}, absent_input});
    }

    race.step({{}, absent_input}, 20);
    ASSERT_FALSE(race.standing(0).is_done) << length;
    ASSERT_LT(race.tick(), length + 3 * ticks_per_second);
    ASSERT_EQ(race.copy(0).travelled, race.copy(1).travelled);
    ASSERT_EQ(race.copy(0).things_made, race.copy(1).things_made);
  }
}

TEST(CastleRace, TheFirstHomeWinsAndLeavesTheOthersTwentySeconds) {
  RaceRig<castle::Race> race("castle", 3);
  const auto put_at_the_door = [&](SeatId seat) {
    race.copy(seat).hero.at.x = finish_line(race.world.level());
  };

  put_at_the_door(2);
  race.step({{}, {}, {}}, 100);
  put_at_the_door(0);
  race.copy(0).coins = 500;
  race.step({{}, {}, {}}, last_tick);

  EXPECT_EQ(race.tick(), 1 + 20 * ticks_per_second + notice_ticks);
  EXPECT_TRUE(race.standing(2).won);
  EXPECT_EQ(race.standing(0).place, 2);
  EXPECT_EQ(race.standing(0).round_time, 101);
  EXPECT_EQ(race.standing(0).progress, 100);
  EXPECT_FALSE(race.standing(1).round_time);
}

TEST(CastleRace, AfterThreeMinutesTheFurthestWinsHoweverOftenItDied) {
  RaceRig<castle::Race> race("castle", 2);
  while (!race.finished()) {
    SeatInput rush = hold(Button::right);
    rush.pressed.set(Button::up, race.tick() % 90 == 0);
    race.step({{}, rush});
  }

  EXPECT_EQ(race.tick(), 180 * ticks_per_second + notice_ticks);
  EXPECT_GT(race.standing(1).deaths, castle::first_lives);
  EXPECT_FALSE(race.standing(1).is_done);
  EXPECT_TRUE(race.standing(1).won);
}

TEST(CastleRace, AHeroThatIsAbsentOverTheRiverWaitsOnTheBank) {
  RaceRig<castle::Race> race("castle", 2);
  const auto is_over_water = [&] {
    const int column = castle::column_at(race.copy(0).hero.at.x);
    return race.world.level().at(column, castle::ground_row - 1).tile == castle::Tile::water;
  };
  while (!race.finished() && (race.copy(0).hero.grounded || !is_over_water())) race.step({race.bot(0), {}});
  ASSERT_FALSE(race.finished());

  race.step({absent_input, {}}, 600);
  race.step({{}, {}}, 100);
  EXPECT_TRUE(race.copy(0).hero.grounded);
  EXPECT_EQ(race.standing(0).deaths, 0);
}

}  // namespace
}  // namespace hopline::test
