#include "common/games/trail/rules/lanes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "common/games/trail/rules/difficulty.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

// A frog on the way counts as in a row from so long before it lands there until so long after.
constexpr Tick ticks_before_landing = hop_ticks / 2;
constexpr Tick ticks_after_landing = Way::rest + hop_ticks / 2;

// A lane comes round in this many beats, or twice as many if it is slow.
constexpr int beats_a_loop = 4;
static_assert(course_period % (2 * beats_a_loop * Way::beat) == 0);
static_assert(beats_a_loop * Way::beat % dive_period == 0);

constexpr std::array<Thing, 3> vehicles{{{.kind = Kind::scooter, .length = cell * 5 / 4},
                                         {.kind = Kind::car, .length = cell * 7 / 4},
                                         {.kind = Kind::truck, .length = cell * 3}}};
constexpr int paint_jobs = 6;
constexpr int carriage_length = 4 * cell;
constexpr int crocodile_length = 4 * cell;
constexpr int least_water = cell * 3 / 4;  // between two floats

int beat_length(const Lane& lane) { return std::abs(lane.velocity) * Way::beat; }

Lane empty_lane(int velocity) {
  Lane lane{.velocity = velocity};
  lane.loop = beats_a_loop * beat_length(lane);
  if (lane.loop < usual_loop) lane.loop *= 2;
  return lane;
}

// The part of a lane's loop between the frog of one beat and that of the next.
struct Room {
  int start = 0;
  int length = 0;
};

Room room_for_traffic(const Lane& lane, Landing landing, Tick slack) {
  const int first = landing.x - lane.velocity * (landing.tick - ticks_before_landing - slack);
  const int last = landing.x - lane.velocity * (landing.tick + ticks_after_landing + slack);

  const int kept_clear = std::abs(first - last) + 2 * frog_half_width;
  return {std::max(first, last) + frog_half_width, beat_length(lane) - kept_clear};
}

void put(Lane& lane, Thing thing, int start) {
  thing.start = wrapped(start, lane.loop);
  lane.things.push_back(thing);
}

// The longest that fits, if the one that is drawn does not.
Thing vehicle_for(int room, Random& random) {
  Thing vehicle = random.pick(vehicles);
  if (vehicle.length > room) vehicle = vehicles[1].length <= room ? vehicles[1] : vehicles[0];

  vehicle.look = random.between(0, paint_jobs - 1);
  return vehicle;
}

// The gap between two in a row is too short to tempt anyone, or long enough to sit in.
void fill_with_traffic(Lane& lane, Room room, const Difficulty& difficulty, Random& random) {
  const int end = room.start + room.length;

  for (int start = room.start; end - start >= vehicles[0].length;) {
    const Thing vehicle = vehicle_for(end - start, random);
    start += random.between(0, std::min(end - start - vehicle.length, 3 * cell));

    if (random.chance(difficulty.traffic_percent()) || lane.things.empty()) put(lane, vehicle, start);
    start += vehicle.length + cell / 2;
  }
}

// `longest` is in cells. The way lands on it at `landing`, when it is well up.
Thing float_for(bool has_turtles, int longest, Tick landing, const Difficulty& difficulty, Random& random) {
  const int most_cells = std::min(longest, has_turtles ? 3 : 4);
  const int cells = random.chance(25) ? 2 : random.between(std::min(3, most_cells), most_cells);
  const bool is_tricky = random.chance(difficulty.divers_percent());

  if (!has_turtles) {
    const bool is_crocodile = is_tricky && longest * cell >= crocodile_length;
    return {.kind = is_crocodile ? Kind::crocodile : Kind::log,
            .length = is_crocodile ? crocodile_length : cells * cell};
  }

  const Tick dive_clock = random.between(0, dive_warning - 2 * Way::rest);
  return {.kind = is_tricky ? Kind::divers : Kind::turtles,
          .length = cells * cell,
          .dive_offset = wrapped(dive_clock - landing, dive_period)};
}

bool misses_the_way(const Snake& snake, Landing landing, Tick slack) {
  const Tick first = landing.tick + snake.period - ticks_before_landing - slack;
  const Tick last = landing.tick + snake.period + ticks_after_landing + slack;

  for (Tick now = first; now <= last; ++now) {
    if (snake.touches(landing.x, now) || snake.touches(landing.x, now + Way::beat)) return false;
  }
  return true;
}

}  // namespace

Lane road_lane(Landing landing, int heading, const Difficulty& difficulty, Random& random) {
  const int speed = difficulty.slowest_traffic() + random.between(0, difficulty.traffic_spread());
  Lane lane = empty_lane(heading * std::min(speed, fastest_traffic));

  const Room room = room_for_traffic(lane, landing, difficulty.slack());
  for (int along = 0; along < lane.loop; along += beat_length(lane))
    fill_with_traffic(lane, {room.start + along, room.length}, difficulty, random);
  return lane;
}

// A train on every other beat at most, so that the signal is dark between them.
Lane railway_lane(Landing landing, int heading, const Difficulty& difficulty, Random& random) {
  Lane lane = empty_lane(heading * train_speed);
  const Room room = room_for_traffic(lane, landing, difficulty.slack());
  const int first = random.between(0, beats_a_loop - 1) * beat_length(lane);

  for (int along = 0; along < lane.loop; along += 2 * beat_length(lane)) {
    const Thing train{.kind = Kind::truck, .length = random.between(4, 6) * carriage_length};
    put(lane, train, room.start + first + along + random.between(0, room.length - train.length));
  }
  return lane;
}

// The way lands on a float's second cell, which on a crocodile is back, whichever way it swims.
Lane river_lane(Landing landing, int heading, const Difficulty& difficulty, Random& random) {
  Lane lane = empty_lane(heading * (difficulty.slowest_river() + random.between(0, 3)));
  const bool has_turtles = random.chance(45);
  const int longest = (beat_length(lane) - least_water) / cell;

  for (Tick beats = 0; beats < lane.loop / beat_length(lane); ++beats) {
    const Tick tick = landing.tick + beats * Way::beat;
    const Thing thing = float_for(has_turtles, longest, tick, difficulty, random);
    put(lane, thing, landing.x - lane.velocity * tick - centre_of(1));
  }
  return lane;
}

std::optional<Snake> snake_between(int first, int last, Landing landing, const Difficulty& difficulty,
                                   Random& random) {
  constexpr Tick step = 8;
  constexpr int longest_dash = 8;  // in cells, for a snake that is back in one beat

  const Tick period = last - first <= longest_dash ? Way::beat : 2 * Way::beat;
  Snake snake{.left = centre_of(first), .span = (last - first) * cell, .period = period};
  const Tick first_offset = random.between(0, period - 1);

  for (Tick tried = 0; tried < Way::beat; tried += step) {
    snake.offset = first_offset + tried;
    if (misses_the_way(snake, landing, difficulty.slack() / 2)) return snake;
  }
  return std::nullopt;
}

}  // namespace hopline::trail
