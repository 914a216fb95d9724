#include "client/ui/keys.hpp"

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "common/protocol/party.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t most_presses_waiting = 4;

}  // namespace

Key direction_of(Point vector) {
  if (std::abs(vector.x) > std::abs(vector.y)) return vector.x < 0 ? Key::left : Key::right;
  return vector.y > 0 ? Key::down : Key::up;
}

std::optional<std::pair<Key, Device>> spare_key_named(std::string_view name) {
  if (name == "Right Shift") return std::pair(Key::secondary, Device::arrows);

  const std::optional<int> number = parse_whole<int>(name, 1, emote_count);
  if (!number) return std::nullopt;
  return std::pair(static_cast<Key>(static_cast<int>(Key::first_emote) + *number - 1), Device::letters);
}

void KeyController::set(Button button, bool down, std::optional<Aim> aim) {
  held_.set(button, down);
  if (down && presses_.size() < most_presses_waiting)
    presses_.push_back({.pressed = Buttons::of(button), .aim = aim});

  if (!running_) drop_released_presses();
}

void KeyController::release_all() {
  held_ = {};
  presses_.clear();
}

void KeyController::set_running(bool running) {
  running_ = running;
  if (!running_) drop_released_presses();
}

void KeyController::drop_released_presses() {
  std::erase_if(presses_, [&](const SeatInput& press) { return (held_.bits & press.pressed.bits) == 0; });
}

SeatInput KeyController::decide(const Simulation& /*simulation*/, Tick /*tick*/) {
  running_ = true;

  const SeatInput input = peek();
  if (!presses_.empty()) presses_.pop_front();
  return input;
}

SeatInput KeyController::peek() const {
  SeatInput input;
  if (running_ && !presses_.empty()) input = presses_.front();
  if (sends_held_) input.held = held_;
  return input;
}

}  // namespace hopline::client
