#include "common/games/crossing/rules/frog.hpp"

#include <algorithm>
#include <optional>

#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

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

  return is_carried_off(board, x, lane.velocity) ? std::optional(Phase::swept_away) : std::nullopt;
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

void take_off_if_asked(Frog& frog, const Course& course) {
  if (!is_asked_to_hop(frog)) return;

  turn_as_asked(frog);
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

  // In the air only a vehicle can reach it.
  const Spot over = spot_in_flight(frog.spot, target, frog.age);
  if (terrain_of(over.row) != Terrain::road) return Event::none;
  if (!course.lane(over.row).touches(over.x, now)) return Event::none;

  frog.spot = over;
  return enter(frog, Phase::run_over);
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
  if (direction == Direction::left || direction == Direction::right)
    return target_beside(board, from, direction, is_river(from.row) ? course.lane(from.row).velocity : 0);

  const int row = direction == Direction::up ? from.row + 1 : from.row - 1;
  if (row < start_row || row > goal_row) return std::nullopt;
  return target_in_row(board, from.x, row, is_river(row));
}

void lift_to_grass(Frog& frog) {
  if (!frog.playing()) return;

  const Spot grass{board.nearest_centre(frog.spot.x), frog.at_middle ? middle_row : start_row};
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
