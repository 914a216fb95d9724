// What must hold of every course. HOPLINE_SEEDS asks for more of them.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/hazards.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/trail/trail_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::trail {
namespace {

constexpr int rows_checked = 600;

void for_each_stretch(const Course& course, int rows, const std::function<void(const Stretch&)>& visit) {
  for (int row = 0; row < rows && !testing::Test::HasFailure();) {
    const Stretch& stretch = course.stretch_at(row);
    SCOPED_TRACE("seed " + std::to_string(course.seed()) + ", row " + std::to_string(row));
    row = stretch.last_row + 1;
    visit(stretch);
  }
}

void for_each_course(int seeds, const std::function<void(const Course&)>& visit) {
  for (int seed = 0; seed < test::seeds_to_try(seeds); ++seed)
    visit({static_cast<std::uint64_t>(seed), Slope::rising});
}

Columns cells_leading_into(const Course& course, const Stretch& stretch) {
  if (stretch.first_row == 0) return Columns::only(middle_column);
  return Columns::all() - course.row(stretch.first_row - 1).blocked;
}

// By the real rules, at four hops a second and never going back. Returns how long it waited.
Tick follow_way(Hike& hike, const Stretch& stretch) {
  const auto hop_and_rest = [&](Direction direction) {
    EXPECT_NE(direction, Direction::down);
    hike.hop(direction);
    hike.wait(Way::rest);
  };

  if (hike.frog().spot.row < stretch.first_row) hop_and_rest(Direction::up);
  for (int hops = 0; hops < columns && column_of(hike.frog().spot) != stretch.way.column; ++hops)
    hop_and_rest(column_of(hike.frog().spot) < stretch.way.column ? Direction::right : Direction::left);

  const Tick waited = wrapped(stretch.way.opening - 1 - hike.state.clock(), Way::beat);
  hike.wait(waited);
  for (const Direction direction : stretch.way.hops) hop_and_rest(direction);
  return waited;
}

// With the flood at the frog's heels, if there is one.
void expect_fair(Hike& hike, const Stretch& stretch, int column, Tick arrival) {
  hike.state = Trail::start(hike.world);
  hike.put({centre_of(column), std::max(0, stretch.first_row - 1)});
  hike.set_clock(arrival);
  if (!hike.world.is_race() && stretch.first_row > 0)
    hike.state.run.flood = hike.frog().spot.row * flood_ticks_a_row - 1;

  const Tick waited = follow_way(hike, stretch);
  if (waited <= 3 * ticks_per_second && hike.frog().playing() && hike.frog().spot.row == stretch.last_row)
    return;
  ADD_FAILURE() << "from column " << column << " at tick " << arrival << " it got to row "
                << hike.frog().spot.row;
}

TEST(TrailCourse, EveryStretchCanBePassedFromEveryCellThatLeadsIntoIt) {
  constexpr int arrivals = 16;
  int stretches = 0;

  for (int seed = 0; seed < test::seeds_to_try(2); ++seed) {
    const auto bits = static_cast<std::uint64_t>(seed);
    Random random(bits);

    for (Hike hike : {Hike(bits), Hike(bits, 2, false)}) {
      const int rows = hike.world.is_race() ? hike.world.goal() : rows_checked;
      for_each_stretch(hike.world.course(), rows, [&](const Stretch& stretch) {
        ++stretches;
        const Columns entries = cells_leading_into(hike.world.course(), stretch);
        for (int trial = 0; trial < arrivals * columns; ++trial) {
          if (entries.has(trial % columns))
            expect_fair(hike, stretch, trial % columns, random.between(1, 2 * course_period));
        }
      });
    }
  }
  std::cout << stretches << " stretches\n";
}

TEST(TrailCourse, TheFloodNeverCatchesAFrogThatKeepsToTheWays) {
  for (int seed = 0; seed < test::seeds_to_try(5); ++seed) {
    Hike hike(static_cast<std::uint64_t>(seed));
    hike.put(start_spot);

    for_each_stretch(hike.world.course(), 10 * rows_checked, [&](const Stretch& stretch) {
      follow_way(hike, stretch);
      ASSERT_TRUE(hike.frog().playing());
    });
  }
}

// It errs towards yes: traffic is taken to be no obstacle, and a drift to lead anywhere.
bool may_be_passed_straight_up(const Course& course, const Stretch& stretch) {
  Columns here = cells_leading_into(course, stretch);
  Columns flying;  // over this row
  Columns landing;

  for (int number = stretch.first_row; number <= stretch.last_row; ++number) {
    const Row& row = course.row(number);
    here = ((here | landing) - row.blocked) - row.holes;
    if (row.terrain == Terrain::pond) here = here & row.pads;
    if (row.moves() && !here.empty()) here = Columns::all();

    landing = flying;
    flying = here & row.mushrooms;
    here = here - row.mushrooms;
  }
  return !here.empty();
}

TEST(TrailCourse, PastTheFirstLandFourStretchesInFiveCannotBePassedStraightUp) {
  int all_passed = 0;
  int all = 0;

  for_each_course(50, [&](const Course& course) {
    int passed = 0;
    int stretches = 0;
    for_each_stretch(course, rows_checked, [&](const Stretch& stretch) {
      if (stretch.first_row < land_rows) return;
      ++stretches;
      if (may_be_passed_straight_up(course, stretch)) ++passed;
    });

    EXPECT_LE(5 * passed, stretches) << "seed " << course.seed();
    all_passed += passed;
    all += stretches;
  });
  std::cout << all_passed << " of " << all << " may be passed straight up\n";
}

std::set<std::string> hazards_in(const Course& course, int first, int last) {
  const std::map<Terrain, std::string> names{{Terrain::road, "road"}, {Terrain::river, "river"},
                                             {Terrain::pond, "pads"}, {Terrain::railway, "railway"},
                                             {Terrain::ice, "ice"},   {Terrain::belt, "belt"}};
  const std::map<Kind, std::string> floats{{Kind::turtles, "turtles"},
                                           {Kind::divers, "divers"},
                                           {Kind::log, "logs"},
                                           {Kind::crocodile, "crocodiles"}};

  std::set<std::string> hazards;
  for (int number = first; number <= last; ++number) {
    const Row& row = course.row(number);
    if (names.contains(row.terrain)) hazards.insert(names.at(row.terrain));
    if (!row.mushrooms.empty()) hazards.insert("mushrooms");
    if (!row.sinkers.empty()) hazards.insert("sinkers");
    if (row.snake) hazards.insert("snakes");
    if (row.terrain != Terrain::river) continue;

    for (const Thing& thing : row.lane.things) hazards.insert(floats.at(thing.kind));
  }
  return hazards;
}

TEST(TrailCourse, SixLandsComeInTheSeedsOrderAndThenAgain) {
  std::set<std::vector<Country>> orders;

  for_each_course(50, [&](const Course& course) {
    std::vector<Country> order;
    for (int land = 0; land < countries; ++land) {
      order.push_back(course.land_at(land * land_rows).country);
      EXPECT_EQ(course.land_at((land + countries) * land_rows).country, order.back());
    }

    EXPECT_EQ(order.front(), Country::meadow);
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), countries);
    orders.insert(order);
  });
  EXPECT_GT(orders.size(), 25);
}

TEST(TrailCourse, EachLandBringsInItsOwnHazardAloneAndEveryRunMeetsThemAll) {
  const std::map<Country, std::set<std::string>> own{{Country::town, {"railway"}},
                                                     {Country::marsh, {"pads", "sinkers"}},
                                                     {Country::desert, {"snakes"}},
                                                     {Country::snow, {"ice"}},
                                                     {Country::harbour, {"belt"}}};
  std::map<std::string, int> courses_with;
  int courses = 0;

  for_each_course(50, [&](const Course& course) {
    for (int start = land_rows; start < countries * land_rows; start += land_rows) {
      const std::set<std::string>& hazard = own.at(course.land_at(start).country);
      EXPECT_EQ(hazards_in(course, start, course.stretch_at(start).last_row), hazard);
      EXPECT_FALSE(hazards_in(course, 0, start - 1).contains(*hazard.rbegin()));
    }

    ++courses;
    EXPECT_TRUE(hazards_in(course, 0, land_rows - 1).contains("mushrooms"));
    for (const std::string& hazard : hazards_in(course, 0, rows_checked - 1)) ++courses_with[hazard];
  });

  EXPECT_EQ(courses_with.size(), 13);
  for (const auto& [hazard, count] : courses_with) {
    EXPECT_GE(count, courses * 9 / 10) << hazard;
    std::cout << hazard << ": " << count << " of " << courses << " courses\n";
  }
}

TEST(TrailCourse, ItGetsHarderAndHasRoadsOfOneToFiveLanes) {
  const Course course(1, Slope::rising);
  const auto mean_speed = [&](int first) {
    int sum = 0;
    int lanes = 0;
    for (int number = first; number < first + countries * land_rows; ++number) {
      if (course.row(number).terrain != Terrain::road) continue;
      sum += std::abs(course.row(number).lane.velocity);
      ++lanes;
    }
    return sum / lanes;
  };
  EXPECT_GT(mean_speed(countries * land_rows), mean_speed(0));

  std::set<int> widths;
  for (int number = 0, lanes = 0; number < 5000; ++number) {
    const bool is_road = course.row(number).terrain == Terrain::road;
    if (!is_road && lanes > 0) widths.insert(lanes);
    lanes = is_road ? lanes + 1 : 0;
  }
  EXPECT_EQ(widths, (std::set{1, 2, 3, 4, 5}));
}

TEST(TrailCourse, StretchesBeginAndEndOnGrassAndCoinsLieOffTheWay) {
  for_each_course(10, [&](const Course& course) {
    int forks = 0;
    for_each_stretch(course, rows_checked, [&](const Stretch& stretch) {
      EXPECT_EQ(course.row(stretch.first_row).terrain, Terrain::grass);
      EXPECT_EQ(course.row(stretch.last_row).terrain, Terrain::grass);
      EXPECT_LT(stretch.last_row - stretch.first_row, longest_flight);

      bool has_gem = false;
      for (int number = stretch.first_row; number <= stretch.last_row; ++number) {
        const Row& row = course.row(number);
        has_gem = has_gem || row.pickup == Pickup::gem;
        if (row.pickup == Pickup::gift) continue;

        EXPECT_TRUE(
            (row.pickups & (Columns::only(stretch.way.column).widened() | row.blocked | row.holes)).empty());
      }
      EXPECT_EQ(has_gem, stretch.forks);
      if (stretch.forks) ++forks;
    });
    EXPECT_GE(forks, rows_checked / land_rows);
  });
}

// A screen shows four cells to each side of the frog's.
TEST(TrailCourse, WhateverKillsIsInSightOrAnnouncedForHalfASecond) {
  constexpr int sight = 4 * cell + cell / 2 - frog_half_width;
  const Course course(1, Slope::rising);

  for (int number = 0; number < 100'000; number += number < rows_checked ? 1 : 97) {
    const Row& row = course.row(number);
    const int snake_speed = row.snake ? 2 * row.snake->span / row.snake->period : 0;
    const int speed = row.terrain == Terrain::railway ? 0 : std::abs(row.lane.velocity);
    EXPECT_LE(std::max(speed, snake_speed) * ticks_per_second / 2, sight) << number;
    if (row.terrain != Terrain::railway || number > rows_checked) continue;

    int dark = 0;
    for (Tick now = 0; now < 4 * Way::beat; ++now) {
      if (!signal_age(row, now)) ++dark;
      if (row.lane.touches(edge_margin, now) || row.lane.touches(strip.width() - edge_margin, now)) {
        ASSERT_GE(signal_age(row, now), signal_ticks - 1) << number << " at " << now;
      }
    }
    EXPECT_GT(dark, Way::beat);
  }
}

TEST(TrailCourse, NothingInALaneOverlapsAndEachComesRoundWithoutAJump) {
  const Course course(2, Slope::rising);

  for (int number = 0; number < 5000; ++number) {
    const Lane& lane = course.row(number).lane;
    if (lane.things.empty()) continue;
    EXPECT_EQ(lane.velocity * course_period % lane.loop, 0);

    for (const Thing& one : lane.things) {
      for (const Thing& other : lane.things) {
        if (&one != &other) {
          ASSERT_GE(wrapped(other.start - one.start, lane.loop), one.length) << number;
        }
      }
    }
  }
}

TEST(TrailCourse, ALandIsTheSameWhicheverWereMadeBeforeIt) {
  const Course walked(3, Slope::rising);
  for (int number = 0; number < 2000; ++number) walked.row(number);

  const Course jumped(3, Slope::rising);
  for (const int number : {1999, 1003, 7, 640}) {
    EXPECT_EQ(jumped.row(number).blocked, walked.row(number).blocked);
    EXPECT_EQ(jumped.stretch_at(number).way.opening, walked.stretch_at(number).way.opening);
  }
}

}  // namespace
}  // namespace hopline::trail
