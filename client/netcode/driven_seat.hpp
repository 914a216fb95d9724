// One of a connection's seats: its controller, its prediction, and how much of that the server has.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "client/netcode/acknowledged.hpp"
#include "client/netcode/prediction.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class DrivenSeat {
 public:
  // `own_seat` is its place among the connection's.
  DrivenSeat(const Simulation& start, SeatId seat, std::uint8_t own_seat,
             std::shared_ptr<Controller> controller);

  // Whether the server has played on without it.
  bool was_absent(const SnapshotHead& snapshot) const;
  // `back_at` is the first tick that it may play again, if it was absent.
  void receive(const SnapshotHead& snapshot, const Simulation& committed, Tick back_at, Time now);

  void play_tick();
  void stay_away_until(Tick tick) { absent_until_ = std::max(absent_until_, tick); }
  bool is_away_at(Tick tick) const { return tick <= absent_until_; }

  // Once a frame, before any tick is played.
  void note_time(Time now) { acknowledged_.note_played(tick(), now); }
  bool has_unacknowledged() const { return acknowledged_.tick() != tick(); }
  bool is_overdue(Time now) const { return acknowledged_.is_overdue(now); }
  bool has_unsent_press() const { return press_unsent_; }
  // Every tick that is not acknowledged, so a lost packet needs no repair. They name no match.
  Inputs take_inputs();

  SeatId id() const { return seat_; }
  // The match goes on without it.
  bool is_out() const { return is_out_; }
  Tick tick() const { return prediction_.tick(); }
  // Every button that it has pressed in a tick that it played.
  Buttons pressed() const { return pressed_; }
  const Prediction& prediction() const { return prediction_; }
  const Controller& controller() const { return *controller_; }

 private:
  SeatId seat_;
  std::uint8_t own_seat_;
  std::shared_ptr<Controller> controller_;
  Prediction prediction_;

  std::uint32_t absences_ = 0;  // as in the newest snapshot
  bool is_out_ = false;
  Tick absent_until_ = 0;
  Acknowledged acknowledged_;
  bool press_unsent_ = false;
  Buttons pressed_;
};

}  // namespace hopline::client
