// Terminals report no release, so a key counts as down for as long as it keeps repeating.
#pragma once

#include <functional>

#include "client/app/keys.hpp"

namespace hopline::client::terminal {

class HeldKey {
 public:
  explicit HeldKey(std::function<void(Key, bool down)> report) : report_(std::move(report)) {}

  void strike(Key key, Time now) {
    const Duration gap = now - std::exchange(struck_at_, now);
    if (down_ == key && gap >= quickest_repeat && gap <= slowest_repeat) return;
    let_go();
    down_ = key;
    report_(key, true);
  }

  void update(Time now) {
    if (now - struck_at_ > linger) let_go();
  }

  void let_go() {
    if (down_) report_(*std::exchange(down_, std::nullopt), false);
  }

 private:
  // Quicker than this is several presses that came in one packet; slower is a finger.
  static constexpr Duration quickest_repeat = 5ms;
  static constexpr Duration slowest_repeat = 75ms;
  // Shorter than any game's time before a held key acts again, so that one press is one hop.
  static constexpr Duration linger = 110ms;

  std::function<void(Key, bool)> report_;
  std::optional<Key> down_;
  Time struck_at_;
};

}  // namespace hopline::client::terminal
