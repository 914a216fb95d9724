// The newest committed state with the player's own later inputs played on top, by the server's own rules.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Prediction {
 public:
  Prediction(const Simulation& start, SeatId seat);

  const Simulation& state() const { return *state_; }
  Tick tick() const { return base_ + static_cast<Tick>(steps_.size()); }
  bool can_step() const { return std::ssize(steps_) < prediction_horizon; }
  int corrections() const { return corrections_; }

  void step(const SeatInput& input);

  // Rolls back to `committed`, which is at `tick`, and plays the inputs since then again.
  void rebase(const Simulation& committed, Tick tick);
  // Takes `committed`, and drops the inputs since then.
  void start_over(const Simulation& committed, Tick tick);

  // From tick `first` on, as far as one datagram holds.
  std::vector<InputRun> inputs_from(Tick first) const;

  // Leaves in `next` the state that `input` would lead to.
  void look_ahead(const SeatInput& input, Simulation& next) const;

 private:
  struct Step {
    SeatInput input;
    std::uint64_t own_hash = 0;  // after it
  };

  bool was_right(const Simulation& committed, Tick tick) const;
  void play(const SeatInput& input, Simulation& simulation) const;

  std::unique_ptr<Simulation> state_;
  SeatId seat_;
  Tick base_ = 0;  // the tick of the committed state
  std::deque<Step> steps_;
  int corrections_ = 0;
};

}  // namespace hopline::client
