#include <gtest/gtest.h>

#include <climits>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <utility>

#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/crossing/board_rig.hpp"

namespace hopline::crossing {
namespace {

void for_many_courses(const std::function<void(const Course&)>& check) {
  for (std::uint64_t seed = 0; seed < 40 && !testing::Test::HasFailure(); ++seed) {
    for (const int level : {1, 2, 3, 4, 5, 6, 7, 9, 13, 30, 101, 5000}) {
      SCOPED_TRACE("seed " + std::to_string(seed) + " level " + std::to_string(level));
      check(make_course(seed, level));
    }
  }
}

std::set<Kind> kinds_at(int level) {
  std::set<Kind> kinds;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    for (const Lane& lane : make_course(seed, level).lanes) {
      for (const Thing& thing : lane.things) kinds.insert(thing.kind);
    }
  }
  return kinds;
}

TEST(Course, IsGrassFourRoadsGrassFourRiversGrass) {
  std::string board;
  for (int row = 0; row < rows; ++row) board += "gr~"[static_cast<int>(terrain_of(row))];
  EXPECT_EQ(board, "grrrrg~~~~g");
  EXPECT_EQ(board_width / cell, 20);
}

TEST(Course, GrassIsEmptyAndOtherLanesAlternate) {
  for_many_courses([](const Course& course) {
    for (const int row : {start_row, middle_row, goal_row}) EXPECT_TRUE(course.lane(row).things.empty());
    for (const int row : {1, 2, 3, 6, 7, 8})
      EXPECT_LT(course.lane(row).velocity * course.lane(row + 1).velocity, 0);
  });
}

TEST(Course, NothingOverlaps) {
  for_many_courses([](const Course& course) {
    for (const Lane& lane : course.lanes) {
      for (const Thing& a : lane.things) {
        for (const Thing& b : lane.things) {
          EXPECT_TRUE(&a == &b ||
                      wrapped(lane.left_of(b, 777) - lane.left_of(a, 777), lane.loop) >= a.length + cell);
        }
      }
    }
  });
}

TEST(Course, NothingIsLostOrJumpsAtTheWrap) {
  for_many_courses([](const Course& course) {
    for (const Lane& lane : course.lanes) {
      for (const Thing& thing : lane.things) {
        for (const Tick now : {0, 333, course_period - 1, course_period, last_tick - 1}) {
          EXPECT_EQ(lane.left_of(thing, now + 1),
                    wrapped(lane.left_of(thing, now) + lane.velocity, lane.loop));
        }
      }
    }
  });
}

TEST(Course, WhatLeavesOneEdgeIsAlreadyAtTheOther) {
  const Lane lane{4, board_width, {{Kind::truck, board_width - cell, 3 * cell}}};
  EXPECT_TRUE(lane.touches(centre_of(columns - 1), 0));
  EXPECT_TRUE(lane.touches(centre_of(1), 0));
  EXPECT_FALSE(lane.touches(centre_of(3), 0));
}

TEST(Course, GapsAreRandom) {
  std::set<int> gaps;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Lane lane = make_course(seed, 1).lane(6);
    gaps.insert(wrapped(lane.things[1].start - lane.things[0].start - lane.things[0].length, lane.loop));
  }
  EXPECT_GE(gaps.size(), 15U);
}

TEST(Course, CanAlwaysBeWonByItsOpening) {
  for_many_courses([](const Course& course) {
    Pond pond{.course = course, .now = course.opening + 3 * course_period};
    for (int row = start_row; row < goal_row; ++row) pond.hop(Button::up);
    EXPECT_EQ(pond.frog.phase, Phase::crossed);
  });
}

TEST(Course, NoveltiesComeLevelByLevel) {
  EXPECT_EQ(kinds_at(1), (std::set{Kind::car, Kind::truck, Kind::turtles}));
  for (const auto& [kind, level] :
       {std::pair{Kind::bus, 2}, {Kind::divers, 3}, {Kind::log, 4}, {Kind::racer, 5}, {Kind::crocodile, 6}}) {
    EXPECT_FALSE(kinds_at(level - 1).contains(kind));
    EXPECT_TRUE(kinds_at(level).contains(kind));
  }
  EXPECT_EQ(make_course(1, 5).light, Light::day);
  EXPECT_EQ(make_course(1, 6).light, Light::dusk);
  EXPECT_EQ(make_course(1, 7).light, Light::night);
}

TEST(Course, KeepsGettingFasterWithLessToStandOn) {
  int slower = 0;
  int more_cells = INT_MAX;
  for (const int level : {1, 8, 16, 40, 200}) {
    int speed = 0;
    int cells = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const Course course = make_course(seed, level);
      speed += std::abs(course.lane(1).velocity) + std::abs(course.lane(6).velocity);
      for (const Thing& thing : course.lane(6).things) cells += thing.cells();
    }
    EXPECT_GT(speed, std::exchange(slower, speed)) << level;
    EXPECT_LT(cells, std::exchange(more_cells, cells)) << level;
  }
}

}  // namespace
}  // namespace hopline::crossing
