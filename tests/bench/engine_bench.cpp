// What a tick, a rollback and a frame cost.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include "client/ui/match_stage.hpp"
#include "client/ui/view.hpp"
#include "common/codec/bytes.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

// A match in full swing, and the inputs that follow.
struct Recording {
  Recording(const Setup& setup, Tick ticks) {
    PilotedGame game(setup);
    game.run(60);
    start = game.simulation->clone();
    while (std::ssize(inputs) < ticks && !game.simulation->finished())
      game.step(inputs.emplace_back(game.decide()));
  }

  std::unique_ptr<Simulation> start;
  std::vector<std::vector<SeatInput>> inputs;
};

void step(benchmark::State& timer) {
  const Setup setup = every_setup(1, SIZE_MAX)[static_cast<std::size_t>(timer.range())];
  const Recording recording(setup, 600);
  const auto simulation = recording.start->clone();
  while (timer.KeepRunningBatch(std::ssize(recording.inputs))) {
    simulation->copy_from(*recording.start);
    for (const auto& inputs : recording.inputs) simulation->step(inputs);
  }
  timer.SetLabel(setup.game + " " + setup.mode + ", seats: " + std::to_string(setup.seats));
}
BENCHMARK(step)->DenseRange(0, std::ssize(every_setup(1, SIZE_MAX)) - 1);

// Decoding a snapshot of eight frogs, and playing 30 ticks on it.
void rollback(benchmark::State& timer) {
  const Recording recording({"crossing", "race", 1, 1, 8, {3, 3}}, 30);
  const Bytes snapshot = recording.start->saved();
  const auto committed = recording.start->clone();
  const auto predicted = recording.start->clone();
  while (timer.KeepRunning()) {
    committed->load(snapshot);
    benchmark::DoNotOptimize(committed->own_hash(0));
    predicted->copy_from(*committed);
    for (const auto& inputs : recording.inputs) predicted->step(inputs);
  }
}
BENCHMARK(rollback)->Unit(benchmark::kMicrosecond);

// All that a front end is handed for a match with every seat taken.
void frame(benchmark::State& timer, const std::string& game, const std::string& mode_id) {
  const ModeInfo& mode = *choose_game(game, mode_id).mode;
  Join join = race_join(static_cast<std::uint8_t>(mode.most_seats), 1, mode.usual_options());
  join.game = game;
  join.mode = mode_id;

  Network network;
  Client& client = network.add(join, bad_link);
  for (int rival = 1; rival < int{join.start_at}; ++rival) network.add(join);
  network.run_for(8s);
  client::MatchStage stage;
  while (timer.KeepRunning()) {
    client::View view;
    stage.show(*client.session, {}, view, client.local_now);
    benchmark::DoNotOptimize(view);
  }
}
BENCHMARK_CAPTURE(frame, crossing, "crossing", "race")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(frame, trail, "trail", "race")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(frame, royale, "trail", "royale")->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace hopline::test
