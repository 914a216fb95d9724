#include "common/games/crossing/rules/state.hpp"

namespace hopline::crossing {
namespace {

Mode mode_named(std::string_view name) {
  if (name == "classic") return Mode::classic;
  return name == "race" ? Mode::race : Mode::arcade;
}

}  // namespace

World::World(Setup setup) : setup_(std::move(setup)), mode_(mode_named(setup_.mode)) {}

const Course& World::course(int level) const {
  Course& cached = cache_[static_cast<std::size_t>(level) % cache_.size()];
  if (cached.level != level) cached = make_course(setup_.seed, level);
  return cached;
}

Event Player::play(const Course& course, const SeatInput& input, Tick now) {
  const Event event = advance(frog, course, input, now);
  if (event == Event::died) {
    ++deaths;
  } else if (event != Event::none && frog.spot.row > furthest) {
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

void Player::respawn() { frog = {}; }

const Course& course_of(const World& world, const State& state, SeatId seat) {
  if (world.mode() == Mode::race) return world.course(2 * state.race.round);
  // A frog that has crossed cheers on the old level before it goes on to the next.
  const Player& player = state.players[seat];
  return world.course(std::max(1, player.crossings + (player.frog.phase == Phase::crossed ? 0 : 1)));
}

}  // namespace hopline::crossing
