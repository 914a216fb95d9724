// The client's copy of the committed state, which whole snapshots replace and small ones take forward.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Replica {
 public:
  // The setup must be one that can be played.
  explicit Replica(const Simulation& start);

  // These take no snapshot that is before `tick()`. True if the state is now that snapshot's.
  bool take(const Snapshot& whole);
  bool take(const SmallSnapshot& small);
  // It has not been given every snapshot.
  void forget() { is_lost_ = true; }

  const Simulation& state() const { return *state_; }
  Tick tick() const { return tick_; }
  // Its state is not the server's, and only a whole snapshot can put it right.
  bool is_lost() const { return is_lost_; }
  int times_lost() const { return times_lost_; }

  // The inputs by which the last snapshot took it to `tick()`, tick after tick. None if that was a whole one.
  std::span<const SeatInput> steps() const { return steps_; }

 private:
  bool read_steps(const SmallSnapshot& small);

  std::unique_ptr<Simulation> state_;
  Controls controls_;
  Tick tick_ = 0;
  std::vector<SeatInput> inputs_;  // of the tick before
  std::vector<SeatInput> steps_;
  bool is_lost_ = false;
  int times_lost_ = 0;
};

}  // namespace hopline::client
