// A match as one client follows it: the committed timeline and, for a player, the prediction on top.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <tuple>

#include "client/netcode/blind_driver.hpp"
#include "client/netcode/driver.hpp"
#include "client/netcode/recorder.hpp"
#include "client/netcode/replica.hpp"
#include "client/netcode/timeline.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

using MakeController = std::function<std::shared_ptr<Controller>(const Simulation&, SeatId)>;
using MakeTape = std::function<std::shared_ptr<Tape>(const Setup&)>;

// A pilot at full skill.
std::shared_ptr<Controller> make_pilot(const Simulation& simulation, SeatId seat);

class LiveMatch {
 public:
  LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation, const MakeController& make_controller);
  // Its seat is played blind. It has no state but the first and the last, until `look` is called.
  LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation, std::shared_ptr<Tape> tape);

  void receive(const Snapshot& snapshot, Duration round_trip, Time now);
  void receive(const SmallSnapshot& snapshot, Duration round_trip, Time now);
  void receive(const MatchEnd& end, Time now);
  // The same match, on a new connection.
  void reconnected(std::uint32_t number);
  void update(Time now, bool plays = true);

  // A match that is played blind stops, and asks for the state as it is now.
  void look();
  bool is_blind() const { return blind_ && !over_ && (blind_->plays() || replica_.is_lost()); }
  BlindDriver* blind_driver() { return blind_ && !over_ && blind_->plays() ? &*blind_ : nullptr; }
  void prefetch_for_blind_play() const { prefetch_from(newest_, start_.id); }

  // What the server is due to be told. With inputs it costs no packet of its own, so it is said each time.
  std::optional<Reached> take_reached(bool with_inputs, Time now);

  const MatchStart& start() const { return start_; }
  // The first of this connection's. Nothing for a spectator.
  std::optional<SeatId> seat() const;
  // Where several share the screen, none of them is "you".
  std::optional<SeatId> only_seat() const { return start_.seats.size() == 1 ? seat() : std::nullopt; }
  bool is_own(SeatId seat) const;
  // It is this connection's, and not out.
  bool plays(SeatId seat) const { return is_playing() && is_own(seat) && !timeline_.newest().is_out(seat); }
  // Nothing for a spectator, or once the match is over or all its seats are out of it.
  Driver* driver() { return driver_ && !over_ && !out_ ? &*driver_ : nullptr; }
  const Driver* driver() const { return driver_ && !over_ && !out_ ? &*driver_ : nullptr; }
  // Also once it is over.
  const Driver* last_driver() const { return driver_ ? &*driver_ : nullptr; }
  // Nothing unless `record` was called.
  Recorder* recorder() { return recorder_ ? &*recorder_ : nullptr; }
  void record() { recorder_.emplace(timeline_.newest(), start_.players); }
  const Replay* replay() const { return recorder_ ? recorder_->replay() : nullptr; }
  // As far as it has come, if that is up to the newest state.
  std::optional<Replay> replay_so_far() const;
  const Timeline& timeline() const { return timeline_; }
  const Replica& replica() const { return replica_; }
  int corrections(std::size_t own_seat = 0) const;

  // The first seat has pressed a button that the game reads. A spectator has not.
  bool has_pressed() const;
  bool is_over() const { return over_; }
  // The match has gone on without any of its seats.
  bool is_out() const { return out_; }
  // It has a seat that is not out.
  bool is_playing() const { return driver_ && !out_; }
  bool is_waiting() const { return waiting_; }
  bool takes_presses() const;
  Tick countdown(Time now) const;
  // As of the state that is on show.
  Standings standings() const;

 private:
  bool is_leading_in() const;
  Tick newest_tick() const { return newest_ ? std::get<1>(*newest_) : 0; }
  bool could_come_next(Tick tick) const;
  std::optional<Tick> reached() const;
  bool is_news(const SnapshotHead& head) const;
  void follow(const auto& snapshot, Duration round_trip, Time now);
  void follow_replica(const SnapshotHead& head, Duration round_trip, Time now);

  // What every snapshot needs comes first, to share few cache lines.
  std::optional<std::tuple<std::uint32_t, Tick, std::int32_t>> newest_;  // restarts, tick and clock
  std::optional<Tick> told_tick_ = 0;                                    // as last told to the server
  Time told_at_;
  Time resumes_at_;
  bool waiting_ = false;
  bool over_ = false;
  bool out_ = false;
  std::optional<BlindDriver> blind_;

  MatchStart start_;
  Replica replica_;
  Timeline timeline_;
  std::optional<Driver> driver_;
  std::optional<Recorder> recorder_;
};

}  // namespace hopline::client
