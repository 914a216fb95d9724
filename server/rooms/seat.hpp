// One human seat's inputs on their way to being committed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

class Seat {
 public:
  // Takes the ticks that it lacks; those that it has never change. `committed` is the first tick still
  // open and `due` the first whose time has not come. True if it took any.
  bool accept(const Inputs& inputs, Tick committed, Tick due);

  // Whether the room must wait before it commits `tick`.
  bool holds_up(Tick tick) const { return !away_ && until_ <= tick; }
  const SeatInput& input_for(Tick tick) const { return tick < until_ ? ring_[slot_of(tick)] : absent_input; }

  // The seat is absent until the client has seen this, and its input for a future tick is in. Hops made
  // before it knew were aimed from where the frog no longer is, and could be fatal.
  void give_up();

  // What a packet or a commit from that tick on would touch.
  void prefetch_around(Tick tick) const {
    prefetch(until_);
    prefetch(ring_[slot_of(tick)]);
    prefetch(ring_[slot_of(tick + 2 * ticks_per_packet)]);
  }

  // The first tick for which it has no input.
  Tick until() const { return until_; }
  bool is_away() const { return away_; }
  std::uint32_t absences() const { return absences_; }

 private:
  static constexpr std::size_t ring_size = 128;
  static_assert(ring_size >= prediction_horizon);

  static std::size_t slot_of(Tick tick) { return static_cast<std::size_t>(tick) % ring_size; }
  void store(const Inputs& inputs, Tick from);

  Tick until_ = 0;
  std::uint32_t absences_ = 0;
  bool away_ = false;
  std::array<SeatInput, ring_size> ring_{};
};

}  // namespace hopline::server
