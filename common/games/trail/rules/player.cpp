#include "common/games/trail/rules/player.hpp"

#include <algorithm>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

Event Player::play(const Course& course, Bounds bounds, const SeatInput& input, Tick now) {
  count_down();

  const Event event = advance(frog, course, bounds, input, now);
  if (event == Event::landed) note_landing(course);
  if (event == Event::died) ++deaths;
  return event;
}

void Player::count_down() {
  ink = std::max(ink - 1, 0);
  spared = std::max(spared - 1, 0);

  if (deed != Deed::none) ++deed_age;
  if (deed_age >= oldest_deed) note(Deed::none);
}

void Player::note_landing(const Course& course) {
  const int rows_gained = std::clamp(frog.spot.row - furthest, 0, rows_remembered);
  taken = (taken << rows_gained) & all_taken;
  furthest = std::max(furthest, frog.spot.row);

  if (is_on(Pickup::coin, course)) {
    coins += 1;
    take(Deed::took_coin);
  } else if (is_on(Pickup::gem, course)) {
    coins += gem_coins;
    take(Deed::took_gem);
  }
}

bool Player::has_taken(int row) const {
  const int behind = furthest - row;
  if (behind < 0) return false;
  return behind >= rows_remembered || (taken >> behind) % 2 == 1;
}

bool Player::is_on(Pickup pickup, const Course& course) const {
  const Row& row = course.row(frog.spot.row);
  return row.pickup == pickup && row.pickups.has(column_of(frog.spot)) && !has_taken(frog.spot.row);
}

void Player::take(Deed how) {
  taken |= 1 << (furthest - frog.spot.row);
  note(how);
}

void Player::note(Deed done) {
  deed = done;
  deed_age = 0;
}

}  // namespace hopline::trail
