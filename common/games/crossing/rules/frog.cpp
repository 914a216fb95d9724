#include "common/games/crossing/rules/frog.hpp"

#include <algorithm>
#include <optional>

#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/lane.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

static_assert(button_for(Direction::up) == Button::up && button_for(Direction::right) == Button::right);

// Starts any phase but a hop, and says what has happened. A frog that is out of play forgets its buttons.
Event enter(Frog& frog, Phase phase) {
  frog.phase = phase;
  frog.age = 0;
  if (phase == Phase::sitting) return Event::landed;

  frog.queued = Direction::none;
  frog.held = 0;
  return phase == Phase::crossed ? Event::crossed : Event::died;
}

std::optional<Phase> river_hazard_at(const Lane& lane, int x, Tick now) {
  const std::optional<Foothold> foothold = lane.foothold_at(x, now);
  if (!foothold) return Phase::drowned;
  if (foothold->jaws) return Phase::bitten;

  const bool is_at_edge = lane.velocity > 0 ? x >= board_width - edge_margin : x <= edge_margin;
  return is_at_edge ? std::optional(Phase::swept_away) : std::nullopt;
}

// What, if anything, kills a frog that is down at `spot`.
std::optional<Phase> hazard_at(const Course& course, Spot spot, Tick now) {
  const Lane& lane = course.lane(spot.row);
  switch (terrain_of(spot.row)) {
    case Terrain::road: return lane.touches(spot.x, now) ? std::optional(Phase::run_over) : std::nullopt;
    case Terrain::river: return river_hazard_at(lane, spot.x, now);
    case Terrain::grass: break;
  }
  return std::nullopt;
}

void read_buttons(Frog& frog, const SeatInput& input) {
  // A press is kept until the frog can hop.
  for (const Direction direction : {Direction::up, Direction::down, Direction::left, Direction::right}) {
    if (!input.pressed.has(button_for(direction))) continue;

    frog.queued = direction;
    frog.held = input.held.has(button_for(direction)) ? 1 : 0;
    return;
  }

  // With no new press, count how long the last one stays down.
  const Direction last_pressed = frog.queued == Direction::none ? frog.facing : frog.queued;
  const bool is_still_down = frog.held > 0 && input.held.has(button_for(last_pressed));
  frog.held = is_still_down ? std::min(frog.held + 1, hold_ticks) : 0;
}

void take_off_if_asked(Frog& frog, const Course& course) {
  const bool was_pressed = frog.queued != Direction::none;
  const bool hops_on = frog.held == hold_ticks && frog.age >= hold_rest_ticks;
  if (!was_pressed && !hops_on) return;

  // It turns even if the board's edge is in the way.
  if (was_pressed) frog.facing = frog.queued;
  frog.queued = Direction::none;
  if (!hop_target(course, frog.spot, frog.facing)) return;

  frog.phase = Phase::hopping;
  frog.age = 0;
}

Event sit(Frog& frog, const Course& course, Tick now) {
  if (is_river(frog.spot.row)) frog.spot.x += course.lane(frog.spot.row).velocity;

  const std::optional<Phase> death = hazard_at(course, frog.spot, now);
  return death ? enter(frog, *death) : Event::none;
}

Event land(Frog& frog, const Course& course, Spot spot, Tick now) {
  // It centres itself on whatever floats there.
  if (is_river(spot.row)) {
    const std::optional<Foothold> foothold = course.lane(spot.row).foothold_at(spot.x, now);
    if (foothold) spot.x = foothold->x;
  }

  frog.spot = spot;
  if (spot.row == goal_row) return enter(frog, Phase::crossed);

  if (terrain_of(spot.row) == Terrain::grass) frog.at_middle = spot.row == middle_row;
  return enter(frog, hazard_at(course, spot, now).value_or(Phase::sitting));
}

Event fly(Frog& frog, const Course& course, Tick now) {
  const Spot target = *hop_target(course, frog.spot, frog.facing);
  if (frog.age == hop_ticks) return land(frog, course, target, now);

  // In the air a frog counts as in the nearer row, where only a vehicle can reach it.
  const bool is_halfway = frog.age * 2 >= hop_ticks;
  const Spot over{frog.spot.x + (target.x - frog.spot.x) * frog.age / hop_ticks,
                  is_halfway ? target.row : frog.spot.row};
  if (terrain_of(over.row) != Terrain::road) return Event::none;
  if (!course.lane(over.row).touches(over.x, now)) return Event::none;

  frog.spot = over;
  return enter(frog, Phase::run_over);
}

// On land a frog keeps to the middle of a cell. On the river it comes down where it is.
std::optional<Spot> target_in_row(int x, int row) {
  if (row < start_row || row > goal_row) return std::nullopt;

  if (is_river(row)) return Spot{std::clamp(x, edge_margin, board_width - edge_margin), row};
  return Spot{nearest_centre(x), row};
}

// Along the river a frog keeps its drift, so that it comes down on the next turtle.
std::optional<Spot> target_beside(const Course& course, Spot from, int step) {
  const int drift = is_river(from.row) ? course.lane(from.row).velocity * hop_ticks : 0;
  const int x = from.x + drift + step;

  if (x <= edge_margin || x >= board_width - edge_margin) return std::nullopt;
  return Spot{x, from.row};
}

}  // namespace

Event advance(Frog& frog, const Course& course, const SeatInput& input, Tick now) {
  if (frog.playing()) read_buttons(frog, input);
  if (frog.phase == Phase::sitting) take_off_if_asked(frog, course);
  frog.age = std::min(frog.age + 1, oldest_age);

  if (frog.phase == Phase::sitting) return sit(frog, course, now);
  if (frog.phase == Phase::hopping) return fly(frog, course, now);
  return Event::none;
}

std::optional<Spot> hop_target(const Course& course, Spot from, Direction direction) {
  if (direction == Direction::up) return target_in_row(from.x, from.row + 1);
  if (direction == Direction::down) return target_in_row(from.x, from.row - 1);
  return target_beside(course, from, direction == Direction::right ? cell : -cell);
}

void lift_to_grass(Frog& frog) {
  if (!frog.playing()) return;

  const Spot grass{nearest_centre(frog.spot.x), frog.at_middle ? middle_row : start_row};
  frog = {.spot = grass, .at_middle = frog.at_middle};
}

bool is_valid(const Frog& frog, const Course& course) {
  if (frog.facing == Direction::none) return false;

  const bool is_on_far_bank = frog.spot.row == goal_row;
  const bool has_crossed = frog.phase == Phase::crossed;
  if (is_on_far_bank != has_crossed) return false;

  if (frog.phase != Phase::hopping) return true;
  return frog.age < hop_ticks && hop_target(course, frog.spot, frog.facing);
}

}  // namespace hopline::crossing
