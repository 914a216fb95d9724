#include "server/rooms/seat.hpp"

namespace hopline::server {
namespace {

std::int64_t end_of(const Inputs& inputs) {
  std::int64_t end = inputs.first;
  for (const InputRun& run : inputs.runs) end += run.ticks;
  return end;
}

bool plays_before(const Inputs& inputs, Tick tick) {
  Tick start = inputs.first;
  for (const InputRun& run : inputs.runs) {
    if (!run.input.absent) return start < tick;
    start += run.ticks;
  }
  return false;
}

}  // namespace

bool Seat::accept(const Inputs& inputs, Tick committed, Tick due) {
  const Tick wanted = std::max(until_, committed);
  const std::int64_t end = end_of(inputs);
  const bool in_range = inputs.first >= 0 && inputs.first <= wanted && end <= committed + prediction_horizon;
  if (inputs.absences != absences_ || !in_range) return false;
  if (away_ && plays_before(inputs, committed)) {
    give_up();
    return false;
  }
  if (end <= wanted || (away_ && end <= due)) return false;
  store(inputs, wanted);
  away_ = false;
  return true;
}

void Seat::store(const Inputs& inputs, Tick from) {
  until_ = inputs.first;
  for (const InputRun& run : inputs.runs) {
    for (Tick tick = std::max(until_, from); tick < until_ + run.ticks; ++tick) {
      ring_[static_cast<std::size_t>(tick) % ring_.size()] = run.input.left ? absent_input : run.input;
    }
    until_ += run.ticks;
  }
}

void Seat::give_up() {
  away_ = true;
  ++absences_;
}

}  // namespace hopline::server
