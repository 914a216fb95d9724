// Lays the course a stretch at a time. Stretches are measured in ticks, so a jump or a roll always
// ends before the next must begin, whatever the speed.
#include "common/games/runner/rules/runner.hpp"

namespace hopline::runner {
namespace {

// Far enough that the coins before an obstacle are out of sight too.
constexpr int laid_at = 1400 * pixel;
constexpr int headroom = 64 * pixel;
constexpr int low_coin = 8 * pixel;
constexpr Tick shortest_stretch = jump_ticks + 12;
// Obstacles come in pairs from this speed on.
constexpr int pairs_speed = 11 * pixel;

void put(State& state, Kind kind, Xy at) { state.things.push_back({kind, at, state.things_made++}); }

// They lie where a well-timed jump or roll passes.
void put_coins(State& state, Kind obstacle) {
  for (Tick off = -12; off <= 12; off += 8) {
    const int drop = gravity * off * off / 2;
    put(state, Kind::coin,
        {laid_at + off * state.speed(), hangs(obstacle) ? low_coin : jump_speed * jump_ticks / 4 - drop});
  }
}

void put_obstacle(State& state, Kind kind, Random& random) {
  const bool is_pair =
      !hangs(kind) && kind != Kind::boulder && state.speed() >= pairs_speed && random.chance(35);
  const int apart = is_pair ? 32 * pixel : 0;
  put(state, kind, {laid_at - apart, hangs(kind) ? headroom : 0});
  if (is_pair) put(state, kind, {laid_at + apart, 0});
}

}  // namespace

void lay_course(const PlainWorld& world, State& state) {
  state.next_stretch_in -= state.speed();
  if (state.next_stretch_in > 0) return;
  Random random = world.random(state.tick);
  const Kind kind =
      random.pick(std::array{Kind::cactus, Kind::boulder, Kind::barrel, Kind::sign, Kind::spire});
  put_obstacle(state, kind, random);
  if (random.chance(50)) put_coins(state, kind);
  const Tick breather = 36 * (top_speed - state.speed()) / (top_speed - first_speed);
  state.next_stretch_in = state.speed() * (shortest_stretch + breather + random.between(0, 30));
}

}  // namespace hopline::runner
