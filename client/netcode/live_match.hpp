// A match as one client follows it: the committed timeline and, for a player, the prediction on top.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <tuple>

#include "client/netcode/driver.hpp"
#include "client/netcode/recorder.hpp"
#include "client/netcode/timeline.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

using MakeController = std::function<std::shared_ptr<Controller>(const Simulation&, SeatId)>;

// A pilot at full skill.
std::shared_ptr<Controller> make_pilot(const Simulation& simulation, SeatId seat);

class LiveMatch {
 public:
  LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation, const MakeController& make_controller);

  void receive(const Snapshot& snapshot, Duration round_trip, Time now);
  void receive(const MatchEnd& end, Time now);
  // The same match, on a new connection.
  void reconnected(std::uint32_t number);
  void update(Time now, bool plays = true);

  const MatchStart& start() const { return start_; }
  // Nothing for a spectator. A session asks for no more than one.
  std::optional<SeatId> seat() const;
  // Nothing for a spectator, or once the match is over.
  Driver* driver() { return driver_ && !over_ ? &*driver_ : nullptr; }
  const Driver* driver() const { return driver_ && !over_ ? &*driver_ : nullptr; }
  // Also once it is over.
  const Driver* last_driver() const { return driver_ ? &*driver_ : nullptr; }
  // Nothing unless `record` was called.
  Recorder* recorder() { return recorder_ ? &*recorder_ : nullptr; }
  void record() { recorder_.emplace(timeline_.newest(), start_.players); }
  const Replay* replay() const { return recorder_ ? recorder_->replay() : nullptr; }
  const Timeline& timeline() const { return timeline_; }
  int corrections() const { return driver_ ? driver_->prediction().corrections() : 0; }

  // This seat has pressed a button that the game reads. A spectator has not.
  bool has_pressed() const;
  bool is_over() const { return over_; }
  bool is_waiting() const { return waiting_; }
  bool takes_presses() const;
  Tick countdown(Time now) const;
  // As of the state that is on show.
  Standings standings() const;

 private:
  bool is_leading_in() const;
  bool could_come_next(Tick tick) const;

  MatchStart start_;
  Timeline timeline_;
  std::optional<Driver> driver_;
  std::optional<Recorder> recorder_;
  std::optional<std::tuple<std::uint32_t, Tick, std::int32_t>> newest_;  // restarts, tick and clock
  Time resumes_at_;
  bool waiting_ = false;
  bool over_ = false;
};

}  // namespace hopline::client
