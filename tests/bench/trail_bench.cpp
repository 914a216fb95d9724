// What Trail's endless course and its pilot cost.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::test {
namespace {

// Stretches are made a land at a time, so this is the most that one can add to a tick or a frame.
void trail_land(benchmark::State& timer) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> shares;

  for (std::uint64_t seed = 0; timer.KeepRunning(); ++seed) {
    const Clock::time_point before = Clock::now();
    benchmark::DoNotOptimize(trail::make_land(seed, trail::Slope::rising, static_cast<int>(seed % 60)));
    shares.push_back(ticks_in(Clock::now() - before));
  }

  std::ranges::sort(shares);
  timer.counters["percent_of_a_tick_at_99.9"] = 100 * shares[shares.size() * 999 / 1000];
}
BENCHMARK(trail_land)->Unit(benchmark::kMicrosecond);

// A second of a race of eight pilots, with its steps.
void trail_pilots(benchmark::State& timer) {
  Setup setup = usual_setup(choose_race("trail"), 0);
  setup.seats = 8;

  Tick ticks = 0;
  for (; timer.KeepRunning(); ++setup.seed) {
    PilotedGame game(setup, static_cast<Skill>(timer.range()));
    game.run(last_tick);
    ticks += game.tick;
  }

  const double pilot_seconds = static_cast<double>(setup.seats) * ticks / ticks_per_second;
  timer.counters["a_pilot_a_second"] = {pilot_seconds,
                                        benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}
BENCHMARK(trail_pilots)->DenseRange(0, 2)->Unit(benchmark::kMillisecond);

// The heap that one run holds, early on and at row 100,000.
void trail_memory(benchmark::State& timer) {
  const auto heap_at = [](PilotedGame& game, int row) {
    while (game.simulation->standings().seats[0].score < row && !game.simulation->finished())
      game.run(game.tick + ticks_per_second);
    return static_cast<double>(mallinfo2().uordblks);
  };

  while (timer.KeepRunning()) {
    const auto before = static_cast<double>(mallinfo2().uordblks);
    PilotedGame game(usual_setup(choose_game("trail", "endless"), 1));
    const double early = heap_at(game, 1000) - before;
    const double late = heap_at(game, 100'000) - before;

    timer.counters["row"] = game.simulation->standings().seats[0].score;
    timer.counters["bytes_at_row_1000"] = early;
    timer.counters["bytes_at_the_end"] = late;
  }
}
BENCHMARK(trail_memory)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hopline::test
