#include "server/rooms/seat.hpp"

#include <algorithm>
#include <cstdint>

#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {
namespace {

// The tick after its last. It is wide, since a client may claim anything.
std::int64_t end_of(const Inputs& inputs) {
  std::int64_t end = inputs.first;
  for (const InputRun& run : inputs.runs) end += run.ticks;
  return end;
}

// Whether the client claims to have been present for any tick before `tick`.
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

  if (inputs.absences != absences_) return false;  // sent before the client knew of the last
  if (inputs.first < 0) return false;
  if (inputs.first > wanted) return false;                 // it would leave a gap
  if (end > committed + prediction_horizon) return false;  // further than any client predicts

  // Its return came too late: ticks that it played have been committed as absent.
  if (away_ && plays_before(inputs, committed)) {
    give_up();
    return false;
  }

  if (end <= wanted) return false;        // nothing new
  if (away_ && end <= due) return false;  // it would hold the room up again at once

  store(inputs, wanted);
  away_ = false;
  return true;
}

void Seat::store(const Inputs& inputs, Tick from) {
  until_ = inputs.first;
  for (const InputRun& run : inputs.runs) {
    // Only the room says that a seat has left.
    const SeatInput input = run.input.left ? absent_input : run.input;

    const Tick run_end = until_ + run.ticks;
    for (Tick tick = std::max(until_, from); tick < run_end; ++tick) ring_[slot_of(tick)] = input;
    until_ = run_end;
  }
}

void Seat::give_up() {
  away_ = true;
  ++absences_;
}

}  // namespace hopline::server
