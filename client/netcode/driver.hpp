// Plays one seat: stamps its inputs by the lead clock, predicts them, and says when to send them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>

#include "client/netcode/lead_clock.hpp"
#include "client/netcode/prediction.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Driver {
 public:
  Driver(const Simulation& start, SeatId seat, std::shared_ptr<Controller> controller);

  // `report` is the snapshot's word on this seat, and `committed` its state. Snapshots come here in order.
  void receive(const SnapshotHead& snapshot, const SeatReport& report, const Simulation& committed,
               Duration round_trip, Time now);
  // Plays every tick whose time has come.
  void update(Time now);
  // What was in flight may be lost, so it is all said again.
  void reconnected();

  // Only the one human in a room may pause.
  bool can_pause() const { return alone_; }
  bool is_paused() const { return hold_ == Hold::paused; }
  void pause(bool on);

  // What is due to be sent. These name no match: the caller does.
  std::optional<Inputs> take_inputs(Time now);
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

  // Every button that it has pressed in a tick that it played.
  Buttons pressed() const { return pressed_; }
  const Prediction& prediction() const { return prediction_; }
  const Controller& controller() const { return *controller_; }
  Duration lead() const { return clock_.lead(); }

 private:
  // Why no ticks are played.
  enum class Hold : std::uint8_t { none, paused, awaiting_restart };

  void adjust_clock(const SnapshotHead& snapshot, const SeatReport& report, Duration round_trip, Time now);
  void acknowledge(Tick until, Time now);
  void hold(Hold why);
  void skip_unseen_ticks(Tick target);
  void play_tick();
  bool are_inputs_due(Time now) const;

  std::shared_ptr<Controller> controller_;
  Prediction prediction_;
  LeadClock clock_;
  double behind_ = 0;  // the clock less the predicted tick

  Hold hold_ = Hold::none;
  bool hold_unsent_ = false;
  bool frozen_ = false;

  // As in the newest snapshot.
  bool alone_ = false;
  std::uint32_t restarts_ = 0;
  std::uint32_t absences_ = 0;

  Tick absent_until_ = 0;
  Tick acknowledged_ = 0;
  Time progress_at_;  // when that last moved, or nothing was waiting for it
  Tick sent_until_ = 0;
  Time sent_at_;
  bool press_unsent_ = false;
  Buttons pressed_;
};

}  // namespace hopline::client
