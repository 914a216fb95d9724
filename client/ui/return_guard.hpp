// Drops a person's presses for a moment after they come back from a death. They were meant for the life
// before, and would cost this one too.
#pragma once

#include <memory>
#include <utility>

#include "common/games/looks.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// Long enough to see that the frog is back, and to stop tapping.
inline constexpr Tick ticks_guarded = ticks_per_second / 2;

class ReturnGuard final : public Controller {
 public:
  ReturnGuard(std::shared_ptr<Controller> person, SeatId seat) : person_(std::move(person)), seat_(seat) {}

  SeatInput decide(const Simulation& simulation, Tick tick) override {
    if (is_down(simulation, seat_)) guarded_until_ = tick + ticks_guarded;
    is_guarding_ = tick < guarded_until_;

    const SeatInput wanted = person_->decide(simulation, tick);
    return is_guarding_ ? SeatInput{} : wanted;
  }

  SeatInput peek() const override { return is_guarding_ ? SeatInput{} : person_->peek(); }

 private:
  std::shared_ptr<Controller> person_;
  SeatId seat_;
  Tick guarded_until_ = 0;
  bool is_guarding_ = false;
};

}  // namespace hopline::client
