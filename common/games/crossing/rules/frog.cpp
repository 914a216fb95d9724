#include "common/games/crossing/rules/frog.hpp"

namespace hopline::crossing {
namespace {

static_assert(button_for(Direction::up) == Button::up && button_for(Direction::right) == Button::right);

Event enter(Frog& frog, Phase phase) {
  frog.phase = phase;
  frog.age = 0;
  if (phase == Phase::sitting) return Event::landed;
  frog.queued = Direction::none;
  frog.held = 0;
  return phase == Phase::crossed ? Event::crossed : Event::died;
}

// What, if anything, kills a frog that is down at `spot`.
std::optional<Phase> hazard_at(const Course& course, Spot spot, Tick now) {
  const Lane& lane = course.lane(spot.row);
  switch (terrain_of(spot.row)) {
    case Terrain::grass: return std::nullopt;
    case Terrain::road: return lane.touches(spot.x, now) ? std::optional(Phase::run_over) : std::nullopt;
    case Terrain::river: break;
  }
  const std::optional<Foothold> foothold = lane.foothold_at(spot.x, now);
  if (!foothold) return Phase::drowned;
  if (foothold->jaws) return Phase::bitten;
  const bool at_edge = lane.velocity > 0 ? spot.x >= board_width - edge_margin : spot.x <= edge_margin;
  return at_edge ? std::optional(Phase::swept_away) : std::nullopt;
}

void read_buttons(Frog& frog, const SeatInput& input) {
  for (const Direction direction : {Direction::up, Direction::down, Direction::left, Direction::right}) {
    if (!input.pressed.has(button_for(direction))) continue;
    frog.queued = direction;
    frog.held = input.held.has(button_for(direction)) ? 1 : 0;
    return;
  }
  const Direction last_pressed = frog.queued == Direction::none ? frog.facing : frog.queued;
  const bool still_down = frog.held > 0 && input.held.has(button_for(last_pressed));
  frog.held = still_down ? std::min(frog.held + 1, hold_ticks) : 0;
}

void take_off_if_asked(Frog& frog, const Course& course) {
  const bool hops_on = frog.held == hold_ticks && frog.age >= hold_rest_ticks;
  if (frog.queued == Direction::none && !hops_on) return;
  if (frog.queued != Direction::none) frog.facing = std::exchange(frog.queued, Direction::none);
  if (!hop_target(course, frog.spot, frog.facing)) return;
  frog.phase = Phase::hopping;
  frog.age = 0;
}

Event sit(Frog& frog, const Course& course, Tick now) {
  if (terrain_of(frog.spot.row) == Terrain::river) frog.spot.x += course.lane(frog.spot.row).velocity;
  const std::optional<Phase> death = hazard_at(course, frog.spot, now);
  return death ? enter(frog, *death) : Event::none;
}

Event land(Frog& frog, const Course& course, Spot spot, Tick now) {
  if (terrain_of(spot.row) == Terrain::river) {
    if (const auto foothold = course.lane(spot.row).foothold_at(spot.x, now)) spot.x = foothold->x;
  }
  frog.spot = spot;
  if (spot.row == goal_row) return enter(frog, Phase::crossed);
  if (terrain_of(spot.row) == Terrain::grass) frog.at_middle = spot.row == middle_row;
  return enter(frog, hazard_at(course, spot, now).value_or(Phase::sitting));
}

// In the air a frog counts as in the nearer row, where only a vehicle can reach it.
Event fly(Frog& frog, const Course& course, Tick now) {
  const Spot target = *hop_target(course, frog.spot, frog.facing);
  if (frog.age == hop_ticks) return land(frog, course, target, now);
  const Spot over{frog.spot.x + (target.x - frog.spot.x) * frog.age / hop_ticks,
                  frog.age * 2 < hop_ticks ? frog.spot.row : target.row};
  if (terrain_of(over.row) != Terrain::road || !course.lane(over.row).touches(over.x, now))
    return Event::none;
  frog.spot = over;
  return enter(frog, Phase::run_over);
}

}  // namespace

Event advance(Frog& frog, const Course& course, const SeatInput& input, Tick now) {
  if (frog.playing()) read_buttons(frog, input);
  if (frog.phase == Phase::sitting) take_off_if_asked(frog, course);
  frog.age = std::min(frog.age + 1, oldest_age);
  if (frog.phase == Phase::sitting) return sit(frog, course, now);
  return frog.phase == Phase::hopping ? fly(frog, course, now) : Event::none;
}

std::optional<Spot> hop_target(const Course& course, Spot from, Direction direction) {
  if (direction == Direction::up || direction == Direction::down) {
    const int row = from.row + (direction == Direction::up ? 1 : -1);
    if (row < start_row || row > goal_row) return std::nullopt;
    const bool afloat = terrain_of(row) == Terrain::river;
    return Spot{afloat ? std::clamp(from.x, edge_margin, board_width - edge_margin) : nearest_centre(from.x),
                row};
  }
  // Along the river the frog keeps its drift, so that it comes down on the next turtle.
  const int drift = terrain_of(from.row) == Terrain::river ? course.lane(from.row).velocity * hop_ticks : 0;
  const int x = from.x + drift + (direction == Direction::right ? cell : -cell);
  if (x <= edge_margin || x >= board_width - edge_margin) return std::nullopt;
  return Spot{x, from.row};
}

void lift_to_grass(Frog& frog) {
  if (!frog.playing()) return;
  frog = {.spot = {nearest_centre(frog.spot.x), frog.at_middle ? middle_row : start_row},
          .at_middle = frog.at_middle};
}

bool is_sound(const Frog& frog, const Course& course) {
  if (frog.facing == Direction::none || (frog.spot.row == goal_row) != (frog.phase == Phase::crossed))
    return false;
  return frog.phase != Phase::hopping || (frog.age < hop_ticks && hop_target(course, frog.spot, frog.facing));
}

}  // namespace hopline::crossing
