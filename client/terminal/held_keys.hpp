// Terminals report no release, so a key counts as down for as long as it keeps repeating. Only the last key
// repeats, and only after a delay, so a game may name keys that stay down without it.
#pragma once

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
  explicit HeldKeys(std::function<void(Key, bool down)> report) : report_(std::move(report)) {}

  // One of `latched` stays down until it stops repeating by itself. A direction also ends at its opposite, or
  // Down.
  void strike(Key key, Time now, Buttons latched = {});
  // Releases the keys that have stopped repeating.
  void update(Time now);
  // Releases all.
  void let_go();

 private:
  bool is_repeat(Key key, Time now) const;
  void press(Key key, Time now, Buttons latched);
  void release_if(const std::function<bool(Key, Time)>& is_up);

  std::function<void(Key, bool)> report_;
  std::map<Key, Time> down_until_;
  std::optional<Key> last_struck_;
  Time last_struck_at_;
};

}  // namespace hopline::client::terminal
