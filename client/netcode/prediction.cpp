#include "client/netcode/prediction.hpp"

#include <cstddef>
#include <vector>

#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// A run takes at most 11 bytes, so this many fit a datagram.
constexpr std::size_t most_runs = 100;

}  // namespace

Prediction::Prediction(const Simulation& start, SeatId seat) : state_(start.clone()), seat_(seat) {}

// Rivals are drawn from committed states, and cannot touch this seat in time.
void Prediction::play(const SeatInput& input, Simulation& simulation) const {
  simulation.step_seat(seat_, input);
}

void Prediction::step(const SeatInput& input) {
  play(input, *state_);
  steps_.push_back({input, state_->own_hash(seat_)});
}

bool Prediction::was_right(const Simulation& committed, Tick tick) const {
  if (tick == base_) return true;
  if (tick > this->tick()) return false;

  const Step& last_committed = steps_[static_cast<std::size_t>(tick - base_ - 1)];
  return last_committed.own_hash == committed.own_hash(seat_);
}

void Prediction::rebase(const Simulation& committed, Tick tick) {
  if (tick == base_) return;

  const bool is_correction = !was_right(committed, tick);
  if (is_correction) ++corrections_;

  steps_.erase(steps_.begin(), steps_.begin() + (tick - base_));
  base_ = tick;
  state_->copy_from(committed);

  // Unless the seat was corrected, each step leads where it did before, and its hash still holds.
  for (Step& step : steps_) {
    play(step.input, *state_);
    if (is_correction) step.own_hash = state_->own_hash(seat_);
  }
}

void Prediction::start_over(const Simulation& committed, Tick tick) {
  if (!was_right(committed, tick)) ++corrections_;

  steps_.clear();
  base_ = tick;
  state_->copy_from(committed);
}

std::vector<InputRun> Prediction::inputs_from(Tick first) const {
  std::vector<InputRun> runs;
  for (Tick each = first; each < tick() && runs.size() < most_runs; ++each)
    append(runs, steps_[static_cast<std::size_t>(each - base_)].input);
  return runs;
}

void Prediction::look_ahead(const SeatInput& input, Simulation& next) const {
  next.copy_from(*state_);
  play(input, next);
}

}  // namespace hopline::client
