// What a person can press, whatever the device, and the controller that turns it into a seat's inputs.
#pragma once

#include <deque>

#include "common/sim/simulation.hpp"

namespace hopline::client {

// The first six are a game's buttons.
enum class Key : std::uint8_t {
  up,
  down,
  left,
  right,
  primary,
  secondary,
  confirm,
  back,
  pause,
  net_graph,
  erase,
  paste
};

constexpr std::optional<Button> button_of(Key key) {
  return key <= Key::secondary ? std::optional(static_cast<Button>(key)) : std::nullopt;
}

class KeyController final : public Controller {
 public:
  void set(Button button, bool down);
  void release_all();

  // While the game does not run, presses are dropped; a key that is down when it starts counts as pressed
  // then.
  void set_running(bool running);

  SeatInput decide(const Simulation& simulation, Tick tick) override;
  SeatInput peek() const override;

 private:
  Buttons held_;
  std::deque<Button> presses_;  // one a tick, so that two in one slow frame both count, in order
  bool running_ = false;
};

}  // namespace hopline::client
