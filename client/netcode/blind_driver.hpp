// Plays one seat from a tape, without ever seeing the game. It sends what a `Driver` would, when that would,
// at a small part of the cost. That is for putting a server under load.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "client/netcode/acknowledged.hpp"
#include "client/netcode/lead_clock.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// All the inputs of a match, known beforehand.
class Tape {
 public:
  virtual ~Tape() = default;
  virtual SeatInput at(Tick tick, SeatId seat) = 0;
};

class BlindDriver {
 public:
  BlindDriver(std::shared_ptr<Tape> tape, SeatId seat) : tape_(std::move(tape)), seat_(seat) {}

  // Snapshots come here in order.
  void receive(const SnapshotHead& head, Duration round_trip, Time now);
  // It names no match: the caller does.
  std::optional<Inputs> take_inputs(Time now);
  // From the last that were taken, to the next that are due.
  Tick ticks_to_next_inputs() const;
  bool is_overdue(Time now) const { return acknowledged_.is_overdue(now); }

  void stop() { plays_ = false; }
  bool plays() const { return plays_; }
  int absences() const { return static_cast<int>(absences_); }

 private:
  SeatInput input_at(Tick tick) const { return tick < absent_until_ ? absent_input : tape_->at(tick, seat_); }

  std::shared_ptr<Tape> tape_;
  SeatId seat_;
  LeadClock clock_;
  bool plays_ = true;

  std::uint32_t restarts_ = 0;
  std::uint32_t absences_ = 0;
  Tick absent_until_ = 0;
  Tick committed_ = 0;
  Tick sent_until_ = 0;
  Acknowledged acknowledged_;
};

}  // namespace hopline::client
