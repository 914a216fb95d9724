// What a person can press, whatever the device, and the controller that turns it into a seat's inputs.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <utility>

#include "common/protocol/party.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// The first six are a game's buttons, and the first seven are `rebindable`.
enum class Key : std::uint8_t {
  up,
  down,
  left,
  right,
  primary,
  secondary,
  pause,
  confirm,
  back,
  net_graph,
  full_screen,
  erase,
  paste,
  first_emote  // and one after it for each other emote
};

// What a key is pressed on, which tells apart the people who share a screen.
enum class Device : std::uint8_t {
  pointer,  // or anything else that is nobody's in particular
  letters,  // the keys that can be rebound
  arrows,
  first_pad  // and one after it for each other pad
};

constexpr Device pad_device(int slot) {
  return static_cast<Device>(static_cast<int>(Device::first_pad) + slot);
}
constexpr bool is_pad(Device device) { return device >= Device::first_pad; }

constexpr std::optional<Emote> emote_of(Key key) {
  if (key < Key::first_emote) return std::nullopt;
  return static_cast<Emote>(static_cast<int>(key) - static_cast<int>(Key::first_emote));
}

// What a key does unless it has been bound: "1" to "6" are the emotes, and "Right Shift" the arrows' second
// action.
std::optional<std::pair<Key, Device>> spare_key_named(std::string_view name);

// The way that it mostly points, with y running down.
Key direction_of(Point vector);

constexpr std::optional<Button> button_of(Key key) {
  return key <= Key::secondary ? std::optional(static_cast<Button>(key)) : std::nullopt;
}

constexpr Key key_of(Button button) { return static_cast<Key>(button); }

class KeyController final : public Controller {
 public:
  void set(Button button, bool down, std::optional<Aim> aim = std::nullopt);
  void release_all();
  // If it does not send which keys are held, the rules see presses alone.
  void set_sends_held(bool sends) { sends_held_ = sends; }

  // While the game does not run, presses are dropped; a key that is down when it starts counts as pressed
  // then.
  void set_running(bool running);

  SeatInput decide(const Simulation& simulation, Tick tick) override;
  SeatInput peek() const override;

 private:
  void drop_released_presses();

  Buttons held_;
  std::deque<SeatInput> presses_;  // one a tick, so that two in one slow frame both count, in order
  bool running_ = false;
  bool sends_held_ = true;
};

}  // namespace hopline::client
