#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "common/codec/archive.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/crossing/board_rig.hpp"

namespace hopline::crossing {
namespace {

constexpr int home_x = start_spot.x;
constexpr SeatInput holding_right{.held = Buttons::of(Button::right)};
constexpr SeatInput pressing_right{.held = Buttons::of(Button::right), .pressed = Buttons::of(Button::right)};

// A frog on the middle grass, and `thing` in the first river lane, with its left slot straight ahead.
Pond at_the_bank(Kind kind, int cells, int velocity = 0, int offset = 0) {
  Pond pond;
  pond.frog.spot.row = middle_row;
  pond.put(6, velocity, {kind, home_x - cell / 2 - velocity * hop_ticks + offset, cells * cell});
  return pond;
}

TEST(Frog, StartsOnTheBottomGrassAndHopsOneCellEachWay) {
  Pond pond;
  EXPECT_EQ(pond.frog.spot.row, 0);
  pond.hop(Button::up);
  EXPECT_EQ(pond.frog.spot, (Spot{home_x, 1}));
  pond.hop(Button::left);
  EXPECT_EQ(pond.frog.spot, (Spot{home_x - cell, 1}));
  pond.hop(Button::down);
  EXPECT_EQ(pond.frog.spot, (Spot{home_x - cell, 0}));
  pond.hop(Button::right);
  EXPECT_EQ(pond.frog.spot, start_spot);
}

TEST(Frog, CannotHopOffTheBoard) {
  Pond pond;
  pond.hop(Button::down);
  EXPECT_EQ(pond.frog.spot, start_spot);
  for (int hop = 0; hop < 30; ++hop) pond.hop(Button::left);
  EXPECT_EQ(pond.frog.spot.x, centre_of(0));
  for (int hop = 0; hop < 30; ++hop) pond.hop(Button::right);
  EXPECT_EQ(pond.frog.spot.x, centre_of(columns - 1));
}

TEST(Frog, CrossesAnywhereAlongTheTopGrass) {
  for (int column = 0; column < columns; ++column) {
    Pond pond{.frog = {.spot = {centre_of(column), goal_row - 1}}};
    pond.hop(Button::up);
    EXPECT_EQ(pond.frog.phase, Phase::crossed);
  }
}

TEST(Frog, IsAlwaysSafeOnGrass) {
  for (const int row : {start_row, middle_row}) {
    Pond pond{.course = make_course(1, 31), .frog = {.spot = {home_x, row}}};
    pond.wait(course_period);
    EXPECT_EQ(pond.frog.phase, Phase::sitting);
  }
}

TEST(Frog, TakesOffInTheTickOfThePressAndLandsEightLater) {
  Pond pond;
  pond.step(tap(Button::up));
  EXPECT_EQ(pond.frog.phase, Phase::hopping);
  pond.wait(6);
  EXPECT_EQ(pond.step(), Event::landed);
}

TEST(Frog, KeepsOnePressMadeDuringAHop) {
  Pond pond;
  pond.wait(4, tap(Button::right));
  pond.wait(2 * hop_ticks - 4);
  EXPECT_EQ(pond.frog.spot.x, home_x + 2 * cell);
  pond.wait(30);
  EXPECT_EQ(pond.frog.spot.x, home_x + 2 * cell);
}

TEST(Frog, DeathClearsTheKeptPress) {
  Pond pond{.frog = {.spot = {home_x, middle_row}}};
  pond.wait(2, tap(Button::up));
  pond.wait(hop_ticks);
  EXPECT_EQ(pond.frog.phase, Phase::drowned);
  pond.step(tap(Button::up));
  EXPECT_EQ(pond.frog.queued, Direction::none);
}

TEST(Frog, HopsOnOnceADirectionIsHeldForFifteenTicks) {
  Pond pond;
  pond.step(pressing_right);
  pond.wait(13, holding_right);
  EXPECT_EQ(pond.frog.phase, Phase::sitting);
  pond.step(holding_right);
  EXPECT_EQ(pond.frog.phase, Phase::hopping);
  pond.wait(60);
  EXPECT_EQ(pond.frog.spot.x, home_x + 2 * cell);
}

TEST(Frog, AKeyHeldSinceBeforeItCameBackDoesNotMoveIt) {
  Pond pond;
  pond.wait(60, {.held = Buttons::of(Button::up)});
  EXPECT_EQ(pond.frog.spot, start_spot);
}

TEST(Frog, IsRunOverAtAnySpeedFromEitherSide) {
  for (int velocity = -racer_speed; velocity <= racer_speed; ++velocity) {
    Pond pond{.frog = {.spot = {home_x, 1}}};
    pond.put(1, velocity, {Kind::scooter, 0, cell});
    pond.wait(board_width / std::max(1, std::abs(velocity)));
    EXPECT_EQ(pond.frog.phase, velocity == 0 ? Phase::sitting : Phase::run_over) << velocity;
  }
}

TEST(Frog, CannotHopThroughAVehicle) {
  Pond pond;
  pond.put(1, 0, {Kind::car, home_x - cell / 2, cell});
  pond.wait(hop_ticks / 2, tap(Button::up));
  EXPECT_EQ(pond.frog.phase, Phase::run_over);
}

TEST(Frog, SurvivesAVehicleThatOnlyLooksToBrushIt) {
  Pond pond;
  pond.put(1, 0, {Kind::car, home_x + frog_half_width - 10, cell});
  pond.hop(Button::up);
  EXPECT_EQ(pond.frog.phase, Phase::sitting);
}

TEST(Frog, DrownsOnlyWhenItLands) {
  Pond pond{.frog = {.spot = {home_x, middle_row}}};
  pond.step(tap(Button::up));
  pond.wait(hop_ticks - 2);
  EXPECT_EQ(pond.frog.phase, Phase::hopping);
  EXPECT_EQ(pond.step(), Event::died);
  EXPECT_EQ(pond.frog.phase, Phase::drowned);
}

TEST(Frog, IsCentredOnATurtleThatItOnlyJustReaches) {
  Pond pond = at_the_bank(Kind::turtles, 2, 0, cell / 2 + 30);
  pond.hop(Button::up);
  EXPECT_EQ(pond.frog.phase, Phase::sitting);
  EXPECT_EQ(pond.frog.spot.x, home_x + cell / 2 + 30);
}

TEST(Frog, HopsFromTurtleToTurtleAlongAFastLane) {
  Pond pond = at_the_bank(Kind::turtles, 3, 13);
  pond.hop(Button::up);
  pond.hop(Button::right);
  EXPECT_EQ(pond.course.lane(6).foothold_at(pond.frog.spot.x, pond.now)->slot, 1);
  pond.hop(Button::left);
  EXPECT_EQ(pond.course.lane(6).foothold_at(pond.frog.spot.x, pond.now)->slot, 0);
}

TEST(Frog, RidesWithoutSlidingUntilTheEdgeTakesIt) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Course course = make_course(seed, 1 + static_cast<int>(seed % 40));
    Pond pond{.course = course, .now = course.opening};
    for (std::uint64_t hop = 0; hop < 6 + seed % 4; ++hop) pond.hop(Button::up);
    const Lane& lane = pond.course.lane(pond.frog.spot.row);
    while (pond.step() == Event::none)
      ASSERT_EQ(pond.frog.spot.x, lane.foothold_at(pond.frog.spot.x, pond.now)->x) << seed;
    EXPECT_EQ(pond.frog.phase, Phase::swept_away) << seed;
    EXPECT_LE(std::min(pond.frog.spot.x, board_width - pond.frog.spot.x), edge_margin);
  }
}

TEST(Frog, IsSafeOnADiverThroughItsWarningAndDrownsWhenItGoesUnder) {
  Pond pond = at_the_bank(Kind::divers, 2);
  pond.hop(Button::up);
  pond.wait(dive_under - 1 - pond.now);
  EXPECT_EQ(pond.frog.phase, Phase::sitting);
  pond.step();
  EXPECT_EQ(pond.frog.phase, Phase::drowned);
  EXPECT_GE(dive_under - dive_warning, ticks_per_second);
}

TEST(Frog, RidesLogsAndACrocodilesBackButNotItsJaws) {
  const auto after_landing_on = [](Kind kind, int velocity) {
    Pond pond = at_the_bank(kind, 4, velocity);
    pond.hop(Button::up);
    return pond.frog.phase;
  };
  EXPECT_EQ(after_landing_on(Kind::log, -3), Phase::sitting);
  EXPECT_EQ(after_landing_on(Kind::crocodile, 3), Phase::sitting);
  EXPECT_EQ(after_landing_on(Kind::crocodile, -3), Phase::bitten);
}

TEST(Frog, EveryHopHasExactlyOneOutcome) {
  Random random(5);
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Pond pond{.course = make_course(seed % 50, 7),
              .frog = {.spot = {centre_of(random.between(0, 19)), random.between(0, 9)}},
              .now = random.between(0, 9999)};
    int outcomes = 0;
    for (Tick tick = 0; tick < hop_ticks; ++tick)
      outcomes += pond.step(tick == 0 ? tap(Button::up) : SeatInput{}) == Event::none ? 0 : 1;
    ASSERT_EQ(outcomes, 1) << seed;
    ASSERT_EQ(decode<Frog>(encode(pond.frog)), pond.frog) << seed;
  }
}

}  // namespace
}  // namespace hopline::crossing
