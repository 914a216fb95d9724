#include "common/games/crossing/rules/pilot.hpp"

#include "common/games/crossing/rules/race.hpp"

namespace hopline::crossing {
namespace {

struct Manner {
  Tick rest;            // after each hop
  Tick longest_ponder;  // on grass, before it sets out
  int rash_percent;     // of its waits are cut short by a hop
};

constexpr Manner manner_of(Skill skill) {
  constexpr std::array<Manner, 3> manners{{{24, 120, 4}, {13, 60, 1}, {5, 24, 0}}};
  return manners[static_cast<std::size_t>(skill)];
}

constexpr Tick retry_ticks = 20;

}  // namespace

SeatInput Pilot::decide(const World& world, const State& state) {
  const Frog& frog = state.players[seat_].frog;
  if (!frog.playing() || (world.mode() == Mode::race && !is_racing(state))) {
    *this = Pilot(seat_, skill_);
    return {};
  }
  if (frog.phase == Phase::hopping) return {};
  const Random random = Random(world.setup().seed).branch(seat_).branch(state.tick);
  const Direction direction = is_on_route(frog, state.tick)
                                  ? follow_route(state.tick, random)
                                  : think(course_of(world, state, seat_), frog, state.tick, random);
  return direction == Direction::none ? SeatInput{} : tap(button_for(direction));
}

// An absence or a rash hop takes the frog off its route.
bool Pilot::is_on_route(const Frog& frog, Tick now) const {
  if (route_.empty()) return false;
  const Move& next = route_.back();
  return next.tick > now || (next.tick == now && next.from == frog.spot);
}

Direction Pilot::think(const Course& course, const Frog& frog, Tick now, Random random) {
  route_.clear();
  if (now < ponders_until_) return Direction::none;
  if (terrain_of(frog.spot.row) == Terrain::grass && !std::exchange(has_pondered_, true)) {
    // A pause and a step aside, so that pilots who start together do not stay together.
    ponders_until_ = now + hop_ticks + random.between(0, manner_of(skill_).longest_ponder);
    return random.pick(std::array{Direction::left, Direction::none, Direction::right});
  }
  route_ = find_route(course, frog, now, manner_of(skill_).rest);
  has_pondered_ = route_.empty();
  if (route_.empty()) ponders_until_ = now + retry_ticks;
  return route_.empty() ? Direction::none : follow_route(now, random);
}

Direction Pilot::follow_route(Tick now, Random random) {
  const Move move = route_.back();
  if (move.tick > now) return Direction::none;
  route_.pop_back();
  if (move.direction != Direction::none || !random.chance(manner_of(skill_).rash_percent))
    return move.direction;
  route_.clear();
  return Direction::up;
}

}  // namespace hopline::crossing
