// One human seat's inputs on their way to being committed.
#pragma once

#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"

namespace hopline::server {

class Seat {
 public:
  // Takes the ticks that it lacks; those that it has never change. `committed` is the first tick still
  // open and `due` the first whose time has not come. True if it took any.
  bool accept(const Inputs& inputs, Tick committed, Tick due);

  // Whether the room must wait before it commits `tick`.
  bool holds_up(Tick tick) const { return !away_ && until_ <= tick; }
  SeatInput input_for(Tick tick) const { return tick < until_ ? slot(tick) : absent_input; }

  // The seat is absent until the client has seen this, and its input for a future tick is in. Hops made
  // before it knew were aimed from where the frog no longer is, and could be fatal.
  void give_up();

  Tick until() const { return until_; }
  std::uint32_t absences() const { return absences_; }

 private:
  const SeatInput& slot(Tick tick) const { return ring_[static_cast<std::size_t>(tick) % ring_.size()]; }
  void store(const Inputs& inputs, Tick from);

  std::array<SeatInput, 128> ring_{};
  static_assert(std::tuple_size_v<decltype(ring_)> >= prediction_horizon);
  Tick until_ = 0;
  std::uint32_t absences_ = 0;
  bool away_ = false;
};

}  // namespace hopline::server
