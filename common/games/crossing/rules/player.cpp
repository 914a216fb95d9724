#include "common/games/crossing/rules/player.hpp"

#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

Event Player::play(const Course& course, const SeatInput& input, Tick now) {
  const Event event = advance(frog, course, input, now);
  if (event == Event::died) ++deaths;

  const bool landed_alive = event == Event::landed || event == Event::crossed;
  if (landed_alive && frog.spot.row > furthest) {
    furthest = frog.spot.row;
    score += row_points;
  }

  if (event == Event::crossed) {
    ++crossings;
    furthest = start_row;
    score += crossing_points;
  }
  return event;
}

}  // namespace hopline::crossing
