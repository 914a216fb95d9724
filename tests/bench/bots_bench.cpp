// What the bots of each game's race cost a server, and how large its state grows.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <vector>

#include "common/games/list.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::test {
namespace {

struct Ticks {
  std::vector<double> microseconds;
  std::size_t largest_state = 0;

  void play(PilotedGame& game) {
    using Clock = std::chrono::steady_clock;

    while (game.tick < last_tick && !game.simulation->finished()) {
      const Clock::time_point before = Clock::now();
      game.step(game.decide());
      microseconds.push_back(std::chrono::duration<double, std::micro>(Clock::now() - before).count());

      largest_state = std::max(largest_state, game.simulation->saved().size());
    }
  }
};

// Whole races of eight Fair bots. A tick's time has their decisions and the step.
void bots(benchmark::State& timer) {
  Setup setup = usual_setup(choose_race(games()[static_cast<std::size_t>(timer.range())]->id), 0);
  setup.seats = 8;

  Ticks ticks;
  for (; timer.KeepRunning(); ++setup.seed) {
    PilotedGame game(setup, Skill::regular);
    ticks.play(game);
  }

  std::vector<double>& times = ticks.microseconds;
  std::ranges::sort(times);
  timer.counters["us_a_tick"] = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
  timer.counters["us_at_99.9"] = times[times.size() * 999 / 1000];
  timer.counters["largest_state"] = static_cast<double>(ticks.largest_state);
  timer.SetLabel(setup.game);
}
BENCHMARK(bots)->DenseRange(0, std::ssize(games()) - 1)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hopline::test
