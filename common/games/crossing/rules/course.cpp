// Builds a course from its seed. The order in which it draws random numbers is part of the released rules.
#include "common/games/crossing/rules/course.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "common/games/crossing/rules/board.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

struct VehicleType {
  Kind kind;
  int length;
  int extra_speed;
};

constexpr std::array<VehicleType, 6> vehicle_types{{
    {Kind::car, cell * 3 / 2, 1},
    {Kind::truck, cell * 3, 0},
    {Kind::van, cell * 7 / 4, 1},
    {Kind::bus, cell * 5 / 2, 0},
    {Kind::tractor, cell * 5 / 4, -1},
    {Kind::scooter, cell, 3},
}};

constexpr std::size_t classic_vehicle_types = 2;  // cars and trucks
constexpr int paint_jobs = 12;
constexpr int crocodile_cells = 4;
constexpr int no_lane = start_row;

// Of every eight levels, five are by day, one is at dusk and two are at night.
Light light_of(int level) {
  const int hour = (level - 1) % 8;
  if (hour < 5) return Light::day;
  return hour == 5 ? Light::dusk : Light::night;
}

// Alternate lanes run opposite ways.
int heading_of(int row) { return row % 2 == 0 ? 1 : -1; }

// One car, which spends two thirds of its time out of sight.
Lane racer_lane() {
  return {.velocity = racer_speed,
          .loop = 3 * board_width,
          .things = {{.kind = Kind::racer, .length = cell * 3 / 2}}};
}

int middle_of_first_gap(const Lane& lane) {
  const int gap_end = lane.things.size() > 1 ? lane.things[1].start : lane.loop;
  return (lane.things[0].length + gap_end) / 2;
}

// Shifts a lane so that its point `safe` is under a frog that hops straight up from the opening.
void align_with_opening(Lane& lane, int row, int safe, Tick opening) {
  const Tick landing = opening + row * hop_ticks;
  const int shift = start_spot.x - safe - lane.velocity * landing;
  for (Thing& thing : lane.things) thing.start = wrapped(thing.start + shift, lane.loop);
}

void share_among_gaps(Lane& lane, int room) {
  const int share = room / static_cast<int>(lane.things.size());

  int shift = 0;
  for (Thing& thing : lane.things) {
    thing.start += shift;
    shift += share;
  }
}

class CourseBuilder {
 public:
  CourseBuilder(std::uint64_t seed, int level) : random_(Random(seed).branch(level)), level_(level) {}

  Course build() {
    Course course{.level = level_, .light = light_of(level_)};
    course.opening = random_.between(0, course_period - 1);

    lay_road(course);
    lay_river(course);
    course.flies = {fly_in(1, 2), fly_in(3, 4), fly_in(middle_row, middle_row)};
    return course;
  }

 private:
  // Moves from `easy` towards `hard` with every level and never gets there; halfway at level 13.
  int ramp(int easy, int hard) const { return easy + (hard - easy) * (level_ - 1) / (level_ + 11); }

  Spot fly_in(int low_row, int high_row) {
    const int column = random_.between(2, columns - 3);
    return {centre_of(column), random_.between(low_row, high_row)};
  }

  void lay_road(Course& course) {
    const bool has_racer = level_ >= racer_level && level_ % 2 == 1;
    const int racer_row = has_racer ? random_.between(2, 4) : no_lane;

    // Each lane takes the next type of vehicle.
    const std::size_t types = level_ < more_vehicles_level ? classic_vehicle_types : vehicle_types.size();
    const auto first_type = static_cast<std::size_t>(random_.next() % types);

    for (int row = start_row + 1; row < middle_row; ++row) {
      const auto index = static_cast<std::size_t>(row);
      Lane& lane = course.lanes[index];
      lane = row == racer_row ? racer_lane() : traffic_lane(vehicle_types[(first_type + index) % types]);
      lane.velocity *= heading_of(row);
      align_with_opening(lane, row, middle_of_first_gap(lane), course.opening);
    }
  }

  void lay_river(Course& course) {
    const int log_row = level_ >= logs_level ? middle_row + random_.between(1, 4) : no_lane;

    for (int row = middle_row + 1; row < goal_row; ++row) {
      Lane& lane = course.lanes[static_cast<std::size_t>(row)];
      lane.velocity = heading_of(row) * (ramp(3, 11) + random_.between(0, 2));

      const auto make_float = [&](std::size_t index) {
        return row == log_row ? timber(index) : turtles(index);
      };
      fill(lane, ramp(cell, 2 * cell), ramp(3 * cell, 5 * cell), make_float);
      align_with_opening(lane, row, centre_of(0), course.opening);
    }
  }

  Lane traffic_lane(const VehicleType& type) {
    Lane lane{.velocity = ramp(4, 16) + type.extra_speed + random_.between(0, 2)};

    const auto make_vehicle = [&](std::size_t /*index*/) {
      return Thing{.kind = type.kind, .length = type.length, .look = random_.between(0, paint_jobs - 1)};
    };
    fill(lane, ramp(3 * cell, 2 * cell), ramp(6 * cell, 4 * cell), make_vehicle);
    return lane;
  }

  // A lane's first turtles never dive, since the opening leads over them. Its second always do.
  Kind kind_of_turtles(std::size_t index) {
    if (level_ < divers_level || index == 0) return Kind::turtles;
    if (index == 1) return Kind::divers;
    return random_.chance(ramp(10, 90)) ? Kind::divers : Kind::turtles;
  }

  Thing turtles(std::size_t index) {
    const Kind kind = kind_of_turtles(index);
    const int count = random_.chance(ramp(70, 10)) ? 3 : 2;
    return {.kind = kind, .length = count * cell, .dive_offset = random_.between(0, dive_period - 1)};
  }

  // Logs, and later a crocodile after each.
  Thing timber(std::size_t index) {
    const bool is_crocodile = level_ >= crocodiles_level && index % 2 == 1;
    if (is_crocodile) return {.kind = Kind::crocodile, .length = crocodile_cells * cell};
    return {.kind = Kind::log, .length = random_.between(3, 5) * cell};
  }

  // Lays things with random gaps until the next one does not fit.
  void fill(Lane& lane, int least_gap, int most_gap, const auto& make_thing) {
    int used = 0;
    Thing thing = make_thing(0);
    while (used + thing.length + least_gap <= lane.loop) {
      thing.start = used;
      lane.things.push_back(thing);

      used = std::min(lane.loop, used + thing.length + random_.between(least_gap, most_gap));
      thing = make_thing(lane.things.size());
    }

    share_among_gaps(lane, lane.loop - used);
  }

  Random random_;
  int level_;
};

}  // namespace

Course make_course(std::uint64_t seed, int level) { return CourseBuilder(seed, level).build(); }

}  // namespace hopline::crossing
