// One match on the server: its clock, and the committing of ticks. Each tick is simulated once, so all
// that it publishes is final.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/input_changes.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/commit_delay.hpp"
#include "server/rooms/reputation.hpp"
#include "server/rooms/seat.hpp"

namespace hopline::server {

// Whoever takes one seat.
struct Entrant {
  Participant player;
  std::optional<Skill> pilot;      // played by the server
  bool is_bot = false;             // that, or a client that says so
  std::optional<int> crowd_skill;  // played by the server, as one of a crowd
  bool is_companion = false;       // it shares a connection with the seat before it
  std::shared_ptr<Badge> badge;
  std::string given_name;
};

class Match {
 public:
  // The setup must be one that can be played. Tick 0 comes after a countdown.
  Match(std::uint64_t id, const Setup& setup, const std::vector<Entrant>& entrants, Time now);

  void receive(SeatId seat, const Inputs& inputs, Time now);
  void receive(const Pause& pause, Time now);
  // Its link has closed, so it is no use to wait for it.
  void unplug(SeatId seat) { places_[seat].is_unplugged = true; }
  // Its player has gone for good, and so have the others on that connection.
  void vacate(SeatId seat);

  // For whoever is told of the match from now on, and for its replay.
  void rename(SeatId seat, const std::string& name) { replay_.players[seat].name = name; }

  // Commits every tick that it can.
  void advance(Time now);
  // Once a second. A race in which only the server's bots are left is soon hurried to its end.
  void review_hurry();
  bool is_hurrying() const { return tick() >= hurries_at_; }

  void prefetch_for_packet() const { prefetch_from(replay_.ticks, restarts_); }
  void prefetch_seat(SeatId seat) const;
  void prefetch_its_parts() const;
  void prefetch_for_commit() const;

  // Fills in what is the same for everyone.
  void describe(SnapshotHead& head, Time now) const;
  // Of the state. It is worked out once, in `scratch`, however often it is asked for.
  StateCheck check(Bytes& scratch);
  // How often it has stopped waiting for a seat, since this was last asked.
  int take_absences() { return std::exchange(new_absences_, 0); }
  // Each timing is reported once.
  void report(SeatId seat, SeatReport& report);
  // As many of those ticks as are committed, and fit a frame.
  CommittedInputs committed_inputs(const AskInputs& ask) const;

  std::uint64_t id() const { return id_; }
  const Setup& setup() const { return replay_.setup; }
  const std::vector<Participant>& players() const { return replay_.players; }
  const Simulation& simulation() const { return *simulation_; }
  const ChangeLog& changes() const { return changes_; }
  // The first that is not committed.
  Tick tick() const { return replay_.ticks; }
  bool is_waiting() const { return paused_at_ || stalled_; }
  bool is_paused() const { return paused_at_.has_value(); }
  bool has_humans() const { return connections_ > 0; }
  // The match goes on without waiting for it.
  bool is_away(SeatId seat) const { return places_[seat].seat.is_away(); }
  bool is_bot(SeatId seat) const { return places_[seat].is_bot; }
  bool is_vacant(SeatId seat) const { return places_[seat].occupant == Occupant::nobody; }
  bool has_pressed(SeatId seat) const { return places_[seat].has_pressed; }
  bool is_out(SeatId seat) const { return simulation_->is_out(seat); }
  // Someone has pressed something, and has then gone out.
  bool has_put_a_person_out() const;
  bool has_any_pressed() const { return std::ranges::any_of(places_, &Place::has_pressed); }
  // Its replay takes no more, so it commits no more.
  bool is_full() const { return is_full_; }

  Replay replay() const;

 private:
  enum class Occupant : std::uint8_t { human, pilot, nobody };

  struct Place {
    Occupant occupant = Occupant::human;
    bool is_bot = false;
    bool is_companion = false;
    bool has_pressed = false;
    bool is_unplugged = false;
    std::optional<std::int32_t> early_ms;
    std::unique_ptr<Controller> pilot;
    Reputation reputation;
    Seat seat;
  };

  Time time_of(Tick tick) const { return origin_ + duration_of(tick); }
  bool is_alone() const { return connections_ == 1; }
  bool is_due(Time now) const;
  bool holds_up(SeatId seat) const;
  bool is_held_up() const;
  bool must_wait(Time now);
  bool waits_for(Place& place, Time now);
  void ease_delay(Time now);
  void take_input(Place& place, SeatInput& input) const;
  void commit();
  bool is_left_to_pilots() const;
  void hurry();
  Duration wait_before(Tick tick) const;
  void restart_at(Tick tick, Time now);

  std::uint64_t id_;
  std::unique_ptr<Simulation> simulation_;
  Replay replay_;

  // What a packet needs follows the replay's count of ticks.
  std::vector<Place> places_;
  Time origin_;  // when tick 0 is or was due
  std::optional<Tick> paused_at_;
  bool stalled_ = false;  // it has waited past the deadline for its one connection

  Tick hurries_at_ = last_tick;
  std::uint32_t restarts_ = 0;
  int new_absences_ = 0;
  const RuleSet& rules_;
  std::vector<SeatInput> inputs_;  // spares an allocation for each tick
  std::size_t connections_ = 0;    // that have human seats
  bool is_full_ = false;
  std::optional<StateCheck> check_;
  CommitDelay delay_;
  ChangeLog changes_;
};

}  // namespace hopline::server
