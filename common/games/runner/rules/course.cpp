// Lays the course a stretch at a time. Stretches are measured in ticks, so a jump or a roll always
// ends before the next must begin, whatever the speed.
#include <array>

#include "common/games/runner/rules/runner.hpp"
#include "common/games/runner/rules/state.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {
namespace {

constexpr std::array obstacles{Kind::cactus, Kind::boulder, Kind::barrel, Kind::sign, Kind::spire};

// Far enough that the coins before an obstacle are out of sight too.
constexpr int laid_at = 1400 * pixel;
constexpr int headroom = 64 * pixel;  // under what hangs

constexpr int coins_percent = 50;
constexpr int low_coin = 8 * pixel;
constexpr int top_of_jump = jump_speed * jump_ticks / 4;

// Narrow obstacles may come in pairs from this speed on.
constexpr int pairs_speed = 11 * pixel;
constexpr int pairs_percent = 35;
constexpr int half_pair = 32 * pixel;

constexpr Tick shortest_stretch = jump_ticks + 12;
constexpr Tick first_breather = 36;  // added at the first speed, and gone by the top one
constexpr Tick most_extra_ticks = 30;

void put(State& state, Kind kind, Xy at) { state.things.push_back({kind, at, state.things_made++}); }

// They lie where a well-timed jump or roll passes.
void put_coins(State& state, Kind obstacle) {
  for (const Tick from_middle : {-12, -4, 4, 12}) {
    const int drop = gravity * from_middle * from_middle / 2;
    const int height = hangs(obstacle) ? low_coin : top_of_jump - drop;
    put(state, Kind::coin, {laid_at + from_middle * state.speed(), height});
  }
}

bool comes_as_pair(const State& state, Kind kind, Random& random) {
  if (kind != Kind::cactus && kind != Kind::barrel) return false;
  if (state.speed() < pairs_speed) return false;
  return random.chance(pairs_percent);
}

void put_obstacle(State& state, Kind kind, Random& random) {
  const bool is_pair = comes_as_pair(state, kind, random);
  if (is_pair) {
    put(state, kind, {laid_at - half_pair, 0});
    put(state, kind, {laid_at + half_pair, 0});
  } else {
    put(state, kind, {laid_at, hangs(kind) ? headroom : 0});
  }
}

}  // namespace

void lay_course(const PlainWorld& world, State& state) {
  state.next_stretch_in -= state.speed();
  if (state.next_stretch_in > 0) return;

  Random random = world.random(state.tick);
  const Kind kind = random.pick(obstacles);
  put_obstacle(state, kind, random);

  const bool has_coins = random.chance(coins_percent);
  if (has_coins) put_coins(state, kind);

  const Tick breather = first_breather * (top_speed - state.speed()) / (top_speed - first_speed);
  state.next_stretch_in = state.speed() * (shortest_stretch + breather + random.between(0, most_extra_ticks));
}

}  // namespace hopline::runner
