#include "common/games/trail/rules/frog.hpp"

#include <algorithm>
#include <optional>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/hazards.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

constexpr Tick least_float_ticks = 40;
static_assert(least_float_ticks + longest_flight * hop_ticks / 2 <= oldest_age);

void enter(Frog& frog, Phase phase, Spot target) {
  frog.phase = phase;
  frog.target = target;
  frog.age = 0;
}

// A frog that is out of play forgets its buttons.
void leave_play(Frog& frog, Phase phase) {
  enter(frog, phase, frog.spot);
  frog.queued = Direction::none;
  frog.held = 0;
}

void start_move(Frog& frog, Phase phase, std::optional<Spot> target) {
  if (target) enter(frog, phase, *target);
}

std::optional<Spot> if_open(const Course& course, std::optional<Spot> spot) {
  return spot && !course.row(spot->row).blocked.has(column_of(*spot)) ? spot : std::nullopt;
}

std::optional<Spot> target_at(const Course& course, Bounds bounds, int x, int row) {
  if (row < bounds.lowest || row > bounds.goal) return std::nullopt;
  return if_open(course, target_in_row(strip, x, row, course.row(row).moves()));
}

// The open cell that is nearest, in the last row of the frog's stretch or else the first of the next.
Spot grass_ahead(const Course& course, Bounds bounds, Spot from) {
  const int last_row = course.stretch_at(from.row).last_row;
  const int row = std::min(std::max(last_row, from.row + 1), bounds.goal);

  const Columns open = Columns::all() - course.row(row).blocked;
  return {centre_of(open.nearest_to(column_of(from))), row};
}

void take_off_if_asked(Frog& frog, const Course& course, Bounds bounds) {
  if (!frog.can_take_off() || !is_asked_to_hop(frog)) return;

  turn_as_asked(frog);
  start_move(frog, Phase::hopping, hop_target(course, bounds, frog.spot, frog.facing));
}

Event sit(Frog& frog, const Course& course, Bounds bounds, Tick now) {
  const Row& row = course.row(frog.spot.row);
  const Spot spot{std::clamp(frog.spot.x + row.drift(), 0, strip.width()), frog.spot.row};
  frog.spot = spot;
  frog.target = spot;

  const std::optional<Death> death = hazard_at(row, spot, frog.pads, now);
  return death ? kill(frog, *death, course, bounds) : Event::none;
}

// Ice slides a hop on by a cell, a mushroom throws the frog, and some pads begin to sink.
void feel_the_ground(Frog& frog, Phase came_by, const Course& course, Bounds bounds) {
  const Row& row = course.row(frog.spot.row);
  const int column = column_of(frog.spot);

  if (row.terrain == Terrain::ice && came_by == Phase::hopping) {
    start_move(frog, Phase::sliding, hop_target(course, bounds, frog.spot, frog.facing));
  } else if (row.mushrooms.has(column)) {
    frog.facing = Direction::up;
    start_move(frog, Phase::thrown, leap_target(course, bounds, frog.spot, throw_rows));
  } else if (row.sinkers.has(column)) {
    frog.pads.step_on(frog.spot);
  } else if (row.terrain == Terrain::grass) {
    frog.grass = frog.spot;
  }
}

// It centres itself on whatever floats there.
Spot centred(const Row& row, Spot spot, Tick now) {
  const std::optional<Foothold> foothold =
      row.terrain == Terrain::river ? row.lane.foothold_at(spot.x, now) : std::nullopt;
  return foothold ? Spot{std::clamp(foothold->x, 0, strip.width()), spot.row} : spot;
}

Event land(Frog& frog, const Course& course, Bounds bounds, Tick now) {
  const Phase came_by = frog.phase;
  const Row& row = course.row(frog.target.row);
  frog.spot = centred(row, frog.target, now);
  enter(frog, Phase::sitting, frog.spot);

  if (const std::optional<Death> death = hazard_at(row, frog.spot, frog.pads, now))
    return kill(frog, *death, course, bounds);

  if (frog.spot.row >= bounds.goal) {
    leave_play(frog, Phase::home);
  } else {
    feel_the_ground(frog, came_by, course, bounds);
  }
  return Event::landed;
}

Event move(Frog& frog, const Course& course, Bounds bounds, Tick now) {
  if (frog.age >= frog.move_ticks()) return land(frog, course, bounds, now);
  if (frog.is_aloft()) return Event::none;

  const Spot over = frog.place();
  const std::optional<Death> death = traffic_at(course.row(over.row), over.x, now);
  return death ? kill(frog, *death, course, bounds) : Event::none;
}

}  // namespace

Tick Frog::move_ticks() const {
  const int rows = std::max(1, target.row - spot.row);
  return phase == Phase::floating ? least_float_ticks + rows * hop_ticks / 2 : rows * hop_ticks;
}

Spot Frog::place() const {
  if (!is_moving()) return spot;
  return spot_in_flight(spot, target, age * hop_ticks / move_ticks());
}

Event advance(Frog& frog, const Course& course, Bounds bounds, const SeatInput& input, Tick now) {
  if (frog.playing()) read_buttons(frog, input);
  take_off_if_asked(frog, course, bounds);

  frog.age = std::min(frog.age + 1, oldest_age);
  frog.mud = std::max(frog.mud - 1, 0);
  frog.pads.age();

  if (frog.phase == Phase::sitting) return sit(frog, course, bounds, now);
  return frog.is_moving() ? move(frog, course, bounds, now) : Event::none;
}

std::optional<Spot> hop_target(const Course& course, Bounds bounds, Spot from, Direction direction) {
  if (direction == Direction::up) return target_at(course, bounds, from.x, from.row + 1);
  if (direction == Direction::down) return target_at(course, bounds, from.x, from.row - 1);
  return if_open(course, target_beside(strip, from, direction, course.row(from.row).drift()));
}

std::optional<Spot> leap_target(const Course& course, Bounds bounds, Spot from, int rows) {
  for (int row = from.row + rows; row > from.row; --row) {
    if (const std::optional<Spot> target = target_at(course, bounds, from.x, row)) return target;
  }
  return std::nullopt;
}

void leap(Frog& frog, const Course& course, Bounds bounds) {
  frog.facing = Direction::up;
  start_move(frog, Phase::leaping, leap_target(course, bounds, frog.spot, leap_rows));
}

void push(Frog& frog, const Course& course, Bounds bounds, Direction direction) {
  start_move(frog, Phase::sliding, hop_target(course, bounds, frog.spot, direction));
}

Event kill(Frog& frog, Death death, const Course& course, Bounds bounds) {
  frog.spot = frog.place();

  if (frog.has_bubble) {
    frog.has_bubble = false;
    leave_play(frog, Phase::floating);
    frog.target = grass_ahead(course, bounds, frog.spot);
    return Event::none;
  }

  leave_play(frog, Phase::dead);
  frog.death = death;
  return Event::died;
}

void return_to_grass(Frog& frog) {
  frog = {.spot = frog.grass, .target = frog.grass, .grass = frog.grass, .has_bubble = frog.has_bubble};
}

bool is_valid(const Frog& frog) {
  const bool is_on_course = frog.target.row >= 0 && frog.target.row <= highest_row;
  return is_on_course && (frog.is_moving() ? frog.age < frog.move_ticks() : frog.target == frog.spot);
}

}  // namespace hopline::trail
