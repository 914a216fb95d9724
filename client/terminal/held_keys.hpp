// Terminals report no release, so a key counts as down for as long as it keeps repeating. Only the last key
// repeats, and only after a delay, so a game may name keys that stay down without it.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "client/ui/keys.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client::terminal {

class HeldKeys {
 public:
  struct Holding {
    // These stay down until they stop repeating by themselves. A direction also ends at its opposite, or
    // Down.
    Buttons latched;
    // A direction stays down until it would begin to repeat. A second tap, or its opposite, cuts that short.
    bool glides = false;
  };

  explicit HeldKeys(std::function<void(Key, bool down)> report) : report_(std::move(report)) {}

  void strike(Key key, Time now, Holding holding);
  // Releases the keys that have stopped repeating.
  void update(Time now);
  // Releases all.
  void let_go();

 private:
  bool is_repeat(Key key, Time now) const;
  bool may_glide(Key key, Time now) const;
  void learn_repeat_delay();
  void press(Key key, Time now, Holding holding);
  void release_if(const std::function<bool(Key, Time)>& is_up);

  std::function<void(Key, bool)> report_;
  std::map<Key, Time> down_until_;
  std::optional<Key> last_struck_;
  Time last_struck_at_;
  Duration last_gap_{};            // between the last two strikes, if they were of one key
  Duration repeat_delay_ = 500ms;  // the usual one, until a held key has shown this keyboard's
};

}  // namespace hopline::client::terminal
