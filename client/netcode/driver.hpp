// Plays a connection's seats: stamps their inputs by one lead clock, and says when to send them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "client/netcode/driven_seat.hpp"
#include "client/netcode/lead_clock.hpp"
#include "client/netcode/prediction.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Driver {
 public:
  explicit Driver(std::vector<DrivenSeat> seats);
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;

  // The snapshot reports on every seat, and `committed` is its state. Snapshots come here in order.
  void receive(const SnapshotHead& snapshot, const Simulation& committed, Duration round_trip, Time now);
  // Plays every tick whose time has come.
  void update(Time now);
  // What was in flight may be lost, so it is all said again.
  void reconnected();

  // Only a connection that has a match to itself may pause.
  bool can_pause() const { return alone_; }
  bool is_paused() const { return hold_ == Hold::paused; }
  void pause(bool on);

  // What is due to be sent. These name no match: the caller does.
  std::vector<Inputs> take_inputs(Time now);
  std::optional<Pause> take_pause();
  // The server should have acknowledged more by now.
  bool is_overdue(Time now) const;

  // Prediction has run as far ahead of the server as it may.
  bool is_frozen() const { return frozen_; }
  // Whether a press now would be played now.
  bool is_running() const { return clock_.is_set() && hold_ == Hold::none && !frozen_ && behind_ >= 0; }
  Tick countdown() const;
  // How far into the coming tick the clock is, from 0 to 1.
  float fraction() const { return static_cast<float>(std::clamp(behind_, 0.0, 1.0)); }

  const std::vector<DrivenSeat>& seats() const { return seats_; }
  // The first seat's.
  const Prediction& prediction() const { return seats_.front().prediction(); }
  bool are_all_out() const { return in_play_.empty(); }
  Duration lead() const { return clock_.lead(); }

 private:
  // Why no ticks are played.
  enum class Hold : std::uint8_t { none, paused, awaiting_restart };

  void adjust_clock(const SnapshotHead& snapshot, Duration round_trip, Time now);
  Tick tick() const;
  void hold(Hold why);
  void skip_unseen_ticks(DrivenSeat& seat, Tick target);
  bool are_inputs_due(Time now) const;

  std::vector<DrivenSeat> seats_;
  std::vector<DrivenSeat*> in_play_;  // those that are not out
  LeadClock clock_;
  double behind_ = 0;  // the clock less the predicted tick

  Hold hold_ = Hold::none;
  bool hold_unsent_ = false;
  bool frozen_ = false;

  // As in the newest snapshot.
  bool alone_ = false;
  std::uint32_t restarts_ = 0;

  Tick sent_until_ = 0;
  Time sent_at_;
};

}  // namespace hopline::client
