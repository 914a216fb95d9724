#include "common/games/crossing/rules/course.hpp"

#include <span>

#include "common/sim/random.hpp"

namespace hopline::crossing {
namespace {

struct VehicleType {
  Kind kind;
  int length;
  int extra_speed;
};

// In the order in which levels bring them in.
constexpr std::array<VehicleType, 6> vehicle_types{{
    {Kind::car, cell * 3 / 2, 1},
    {Kind::truck, cell * 3, 0},
    {Kind::van, cell * 7 / 4, 1},
    {Kind::bus, cell * 5 / 2, 0},
    {Kind::tractor, cell * 5 / 4, -1},
    {Kind::scooter, cell, 3},
}};

constexpr int crocodile_cells = 4;

class Builder {
 public:
  Builder(std::uint64_t seed, int level) : random_(Random(seed).branch(level)), level_(level) {}

  Course build() {
    Course course{.level = level_, .light = light(), .opening = random_.between(0, course_period - 1)};
    lay_road(course);
    lay_river(course);
    course.flies = {fly_in(1, 2), fly_in(3, 4), fly_in(middle_row, middle_row)};
    return course;
  }

 private:
  // Moves from `easy` towards `hard` with every level and never gets there; halfway at level 13.
  int ramp(int easy, int hard) const { return easy + (hard - easy) * (level_ - 1) / (level_ + 11); }

  Light light() const {
    const int hour = (level_ - 1) % 8;
    if (hour < 5) return Light::day;
    return hour == 5 ? Light::dusk : Light::night;
  }

  Spot fly_in(int low_row, int high_row) {
    return {centre_of(random_.between(2, columns - 3)), random_.between(low_row, high_row)};
  }

  // Alternate lanes run opposite ways.
  static int heading(int row) { return row % 2 == 0 ? 1 : -1; }

  void lay_road(Course& course) {
    const int racer_row = level_ >= racer_level && level_ % 2 == 1 ? random_.between(2, 4) : 0;
    const std::size_t known = level_ < more_vehicles_level ? 2 : vehicle_types.size();
    const std::size_t first_type = random_.next() % known;
    for (std::size_t row = start_row + 1; row < middle_row; ++row) {
      const int number = static_cast<int>(row);
      Lane& lane = course.lanes[row];
      lane = number == racer_row ? racer_lane() : traffic_lane(vehicle_types[(first_type + row) % known]);
      lane.velocity *= heading(number);
      const int gap_end = lane.things.size() > 1 ? lane.things[1].start : lane.loop;
      align(lane, (lane.things[0].length + gap_end) / 2, course.opening + number * hop_ticks);
    }
  }

  void lay_river(Course& course) {
    const int log_row = level_ >= logs_level ? middle_row + random_.between(1, 4) : 0;
    for (int row = middle_row + 1; row < goal_row; ++row) {
      Lane& lane = course.lanes[static_cast<std::size_t>(row)];
      lane.velocity = heading(row) * (ramp(3, 11) + random_.between(0, 2));
      fill(lane, ramp(cell, 2 * cell), ramp(3 * cell, 5 * cell),
           [&](std::size_t index) { return row == log_row ? timber(index) : turtles(index); });
      align(lane, cell / 2, course.opening + row * hop_ticks);
    }
  }

  Lane traffic_lane(const VehicleType& type) {
    Lane lane{.velocity = ramp(4, 16) + type.extra_speed + random_.between(0, 2)};
    fill(lane, ramp(3 * cell, 2 * cell), ramp(6 * cell, 4 * cell),
         [&](std::size_t) { return Thing{type.kind, 0, type.length, random_.between(0, 11)}; });
    return lane;
  }

  // One car, which spends two thirds of its time out of sight.
  static Lane racer_lane() { return {racer_speed, 3 * board_width, {{Kind::racer, 0, cell * 3 / 2}}}; }

  // The first thing in a river lane is always safe: the opening leads over it.
  Thing turtles(std::size_t index) {
    const bool dives = level_ >= divers_level && (index == 1 || (index > 1 && random_.chance(ramp(10, 90))));
    const int count = random_.chance(ramp(70, 10)) ? 3 : 2;
    return {dives ? Kind::divers : Kind::turtles, 0, count * cell, 0, random_.between(0, dive_period - 1)};
  }

  Thing timber(std::size_t index) {
    if (level_ >= crocodiles_level && index % 2 == 1) return {Kind::crocodile, 0, crocodile_cells * cell};
    return {Kind::log, 0, random_.between(3, 5) * cell};
  }

  // Lays things with random gaps until no more fit, then shares the room left over among the gaps.
  void fill(Lane& lane, int least_gap, int most_gap, auto make_thing) {
    int used = 0;
    for (Thing thing = make_thing(0); used + thing.length + least_gap <= lane.loop;
         thing = make_thing(lane.things.size())) {
      thing.start = used;
      lane.things.push_back(thing);
      used = std::min(lane.loop, used + thing.length + random_.between(least_gap, most_gap));
    }
    const int share = (lane.loop - used) / static_cast<int>(lane.things.size());
    for (int index = 0; Thing & thing : lane.things) thing.start += share * index++;
  }

  // Shifts the lane so that its point `safe` is in the start's column at tick `when`.
  static void align(Lane& lane, int safe, Tick when) {
    const int shift = start_spot.x - safe - lane.velocity * when;
    for (Thing& thing : lane.things) thing.start = wrapped(thing.start + shift, lane.loop);
  }

  Random random_;
  int level_;
};

}  // namespace

Course make_course(std::uint64_t seed, int level) { return Builder(seed, level).build(); }

}  // namespace hopline::crossing
