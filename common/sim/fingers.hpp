// A pilot taps a key within one tick. A person holds it for a moment, and letting go is an input too.
#pragma once

#include <memory>
#include <utility>

#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// For a game of hops, where so short a hold changes nothing but the traffic on the link.
class Fingers final : public Controller {
 public:
  explicit Fingers(std::unique_ptr<Controller> pilot) : pilot_(std::move(pilot)) {}

  SeatInput decide(const Simulation& simulation, Tick tick) override {
    SeatInput input = pilot_->decide(simulation, tick);
    if (input.pressed.any()) {
      down_ = input.pressed & direction_buttons;
      up_at_ = tick + ticks_down;
    }

    if (tick < up_at_) input.held = input.held | down_;
    return input;
  }

 private:
  static constexpr Tick ticks_down = 5;

  std::unique_ptr<Controller> pilot_;
  Buttons down_;
  Tick up_at_ = 0;
};

// A good player.
inline std::unique_ptr<Controller> model_of_a_person(const Simulation& simulation, SeatId seat) {
  return std::make_unique<Fingers>(simulation.pilot(seat, Skill::regular));
}

}  // namespace hopline
