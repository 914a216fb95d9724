#include "client/app/keys.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t most_presses_waiting = 4;

}  // namespace

void KeyController::set(Button button, bool down) {
  if (down && presses_.size() < most_presses_waiting) presses_.push_back(button);
  held_.set(button, down);
  set_running(running_);
}

void KeyController::release_all() {
  held_ = {};
  presses_.clear();
}

void KeyController::set_running(bool running) {
  running_ = running;
  if (!running) std::erase_if(presses_, [&](Button button) { return !held_.has(button); });
}

SeatInput KeyController::decide(const Simulation& /*simulation*/, Tick /*tick*/) {
  running_ = true;
  const SeatInput input = peek();
  if (!presses_.empty()) presses_.pop_front();
  return input;
}

SeatInput KeyController::peek() const {
  return {.held = sends_held_ ? held_ : Buttons{},
          .pressed = presses_.empty() || !running_ ? Buttons{} : Buttons::of(presses_.front())};
}

Key direction_of(Point vector) {
  if (std::abs(vector.x) > std::abs(vector.y)) return vector.x < 0 ? Key::left : Key::right;
  return vector.y > 0 ? Key::down : Key::up;
}

}  // namespace hopline::client
