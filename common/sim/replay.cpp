#include "common/sim/replay.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

// The eighth MiB is for the checks, the names, and the longer lengths of long runs.
constexpr std::size_t most_bytes_of_runs = std::size_t{7} * 1024 * 1024;

}  // namespace

Replay::Replay(const Simulation& start, std::vector<Participant> participants)
    : setup(start.setup()), players(std::move(participants)), inputs(setup.seats), hash(start.hash()) {}

void Replay::record(std::span<const SeatInput> step, const Simulation& after) {
  for (SeatId seat = 0; seat < step.size(); ++seat) append(inputs[seat], step[seat]);

  ++ticks;
  if (ticks % ticks_per_second == 0) checks.push_back(static_cast<std::uint32_t>(after.hash()));
}

bool Replay::is_full(const Controls& controls) const {
  std::size_t runs = 0;
  for (const std::vector<InputRun>& seat : inputs) runs += seat.size();
  return runs * controls.most_bytes_a_run() >= most_bytes_of_runs;
}

ReplayCursor::ReplayCursor(const Replay& replay, std::unique_ptr<Simulation> start)
    : replay_(&replay), simulation_(std::move(start)), readers_(replay.inputs.begin(), replay.inputs.end()) {}

ReplayCursor ReplayCursor::clone() const {
  ReplayCursor copy(*replay_, simulation_->clone());
  copy.readers_ = readers_;
  copy.tick_ = tick_;
  return copy;
}

bool ReplayCursor::matches_record() const {
  if (at_end() && simulation_->hash() != replay_->hash) return false;
  if (tick_ == 0 || tick_ % ticks_per_second != 0) return true;

  const auto second = static_cast<std::size_t>(tick_ / ticks_per_second);
  return replay_->checks[second - 1] == static_cast<std::uint32_t>(simulation_->hash());
}

void ReplayCursor::step() {
  inputs_.resize(readers_.size());
  std::ranges::transform(readers_, inputs_.begin(), &RunReader::next);

  simulation_->step(inputs_);
  ++tick_;
}

}  // namespace hopline
