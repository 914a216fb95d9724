// One match on the server: its clock, and the committing of ticks. Each tick is simulated once, so all
// that it publishes is final.
#pragma once

#include "server/rooms/seat.hpp"

namespace hopline::server {

struct Entrant {
  Participant player;
  std::optional<Skill> bot;  // played by the server
};

class Match {
 public:
  // Tick 0 comes after a countdown.
  Match(std::uint64_t id, std::unique_ptr<Simulation> simulation, const std::vector<Entrant>& entrants,
        Time now);

  void receive(SeatId seat, const Inputs& inputs, Time now);
  void receive(const Pause& pause, Time now);
  // Its player has gone for good.
  void vacate(SeatId seat);

  // Commits every tick that it can.
  void advance(Time now);

  // What is the same for all, and then what is one seat's.
  void describe(Snapshot& snapshot, Time now) const;
  void describe_seat(Snapshot& snapshot, std::optional<SeatId> seat);

  std::uint64_t id() const { return id_; }
  Tick tick() const { return replay_.ticks; }
  bool is_waiting() const { return paused_at_ || stalled_; }
  const Simulation& simulation() const { return *simulation_; }
  Replay replay() const;
  // As many of those ticks as are committed.
  CommittedInputs committed_inputs(const AskInputs& ask) const;
  const std::vector<Participant>& players() const { return replay_.players; }

 private:
  struct Place {
    Seat seat;
    std::unique_ptr<Controller> pilot;
    std::optional<std::int32_t> early_ms;
    bool human = false;
  };

  Time time_of(Tick tick) const { return origin_ + duration_of(tick); }
  bool is_alone() const { return std::ranges::count_if(places_, &Place::human) == 1; }
  bool is_ready(Time now);
  void commit();
  void restart_at(Tick tick, Time now);

  std::uint64_t id_;
  std::unique_ptr<Simulation> simulation_;
  Replay replay_;
  std::vector<Place> places_;
  Time origin_;
  std::uint32_t restarts_ = 0;
  std::optional<Tick> paused_at_;
  bool stalled_ = false;  // it has waited past the deadline for its one human
};

}  // namespace hopline::server
