// Recent committed states, and a cursor that plays through them smoothly, as far back as the link needs.
#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>

#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Timeline {
 public:
  static constexpr Duration least_delay = 100ms;
  static constexpr Duration most_delay = 600ms;

  explicit Timeline(std::unique_ptr<Simulation> start);

  // `tick` is not before the newest.
  void add(Tick tick, const Simulation& state, Time now);
  void advance(Time now);

  const Simulation& newest() const { return *states_.back().simulation; }
  Tick newest_tick() const { return states_.back().tick; }
  bool has_caught_up() const { return cursor_ >= newest_tick(); }
  // How far the cursor aims to be behind a state that has just come.
  Duration delay() const { return delay_; }

  // The two states on either side of the cursor.
  struct Bracket {
    const Simulation* from = nullptr;
    const Simulation* to = nullptr;
    Tick ticks = 0;
    float fraction = 0;
  };
  Bracket bracket() const;

 private:
  struct Entry {
    Tick tick = 0;
    std::unique_ptr<Simulation> simulation;
  };

  void begin_at(Tick tick, Time now);
  void adapt_delay(Tick tick, Time now);
  std::unique_ptr<Simulation> take_spare();

  std::deque<Entry> states_;
  std::unique_ptr<Simulation> spare_;
  std::optional<Time> shown_zero_;  // when the cursor would have been at tick 0
  Duration delay_ = least_delay;
  double cursor_ = 0;
  Time advanced_at_;
};

}  // namespace hopline::client
