#include "client/netcode/prediction.hpp"

namespace hopline::client {
namespace {

// A run takes at most 11 bytes.
constexpr std::size_t most_runs = 100;

}  // namespace

// Rivals are given no input. They are drawn from committed states, and cannot touch this seat in time.
void Prediction::play(const SeatInput& input, Simulation& simulation) const {
  std::array<SeatInput, max_seats> inputs;
  inputs[seat_] = input;
  simulation.step(std::span(inputs).first(simulation.setup().seats));
}

void Prediction::step(const SeatInput& input) {
  play(input, *state_);
  steps_.push_back({input, state_->own_hash(seat_)});
}

bool Prediction::was_right(const Simulation& committed, Tick tick) const {
  if (tick == base_) return true;
  return tick <= this->tick() &&
         steps_[static_cast<std::size_t>(tick - base_ - 1)].own_hash == committed.own_hash(seat_);
}

void Prediction::rebase(const Simulation& committed, Tick tick) {
  if (tick == base_) return;
  const bool corrected = !was_right(committed, tick);
  corrections_ += corrected ? 1 : 0;
  steps_.erase(steps_.begin(), steps_.begin() + (tick - base_));
  base_ = tick;
  state_->copy_from(committed);
  for (Step& step : steps_) {
    play(step.input, *state_);
    if (corrected) step.own_hash = state_->own_hash(seat_);
  }
}

void Prediction::start_over(const Simulation& committed, Tick tick) {
  corrections_ += was_right(committed, tick) ? 0 : 1;
  steps_.clear();
  base_ = tick;
  state_->copy_from(committed);
}

std::vector<InputRun> Prediction::inputs_from(Tick first) const {
  std::vector<InputRun> runs;
  for (Tick each = first; each < tick() && runs.size() < most_runs; ++each) {
    append(runs, steps_[static_cast<std::size_t>(each - base_)].input);
  }
  return runs;
}

void Prediction::look_ahead(const SeatInput& input, Simulation& next) const {
  next.copy_from(*state_);
  play(input, next);
}

}  // namespace hopline::client
