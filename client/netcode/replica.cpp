#include "client/netcode/replica.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/input_changes.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

Replica::Replica(const Simulation& start)
    : state_(start.clone()),
      controls_(choice_of(start.setup())->rules->controls),
      inputs_(start.setup().seats) {}

bool Replica::take(const Snapshot& whole) {
  const bool is_valid = state_->load(whole.state);
  if (!is_valid) return false;

  std::ranges::fill(inputs_, SeatInput{});
  ChangeReader(whole.held).next_tick(inputs_);

  tick_ = whole.tick;
  steps_.clear();
  is_lost_ = false;
  return true;
}

bool Replica::take(const SmallSnapshot& small) {
  // What lies in a gap is on its way, on the stream.
  const bool leaves_a_gap = small.tick - small.ticks > tick_;
  if (is_lost_ || leaves_a_gap) return false;

  const bool decodes = read_steps(small);
  for (std::size_t first = 0; decodes && first < steps_.size(); first += inputs_.size())
    state_->step(steps().subspan(first, inputs_.size()));
  tick_ = small.tick;

  is_lost_ = !decodes || check_of(state_->hash()) != small.check;
  if (is_lost_) ++times_lost_;
  return !is_lost_;
}

// It may repeat ticks that have been played, since the server does not yet know that.
bool Replica::read_steps(const SmallSnapshot& small) {
  ChangeReader changes(small.changes);

  steps_.assign(inputs_.size(), {});
  for (Tick tick = small.tick - small.ticks; tick < tick_; ++tick) changes.next_tick(steps_);

  steps_.clear();
  for (Tick tick = tick_; tick < small.tick; ++tick) {
    changes.next_tick(inputs_);
    for (const SeatInput& input : inputs_) steps_.push_back(controls_.read(input));
  }
  return changes.is_done();
}

}  // namespace hopline::client
