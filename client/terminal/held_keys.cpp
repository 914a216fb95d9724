#include "client/terminal/held_keys.hpp"

namespace hopline::client::terminal {
namespace {

// Quicker than this is several presses that came in one packet; slower is a finger.
constexpr Duration quickest_repeat = 5ms;
constexpr Duration slowest_repeat = 75ms;
// Shorter than any game's time before a held key acts again, so that one press is one hop.
constexpr Duration linger = 110ms;

// Directions come in pairs.
bool are_opposed(Key one, Key other) {
  return one <= Key::right && static_cast<int>(one) / 2 == static_cast<int>(other) / 2;
}

}  // namespace

void HeldKeys::strike(Key key, Time now, Buttons latched) {
  const auto is_latched = [&](Key each) { return button_of(each) && latched.has(*button_of(each)); };
  const Duration gap = now - std::exchange(struck_at_, now);
  const bool repeats = std::exchange(last_, key) == key && gap >= quickest_repeat && gap <= slowest_repeat;
  if (repeats && down_until_.contains(key)) {
    down_until_[key] = now + linger;
    return;
  }
  release_if([&](Key other, Time) {
    const bool is_stopped = key == Key::down && other <= Key::right && is_latched(other);
    return other == key || are_opposed(key, other) || is_stopped;
  });
  down_until_[key] = now + linger;
  for (auto& [other, until] : down_until_) until = is_latched(other) ? Time::max() : until;
  report_(key, true);
}

void HeldKeys::update(Time now) {
  release_if([&](Key, Time until) { return now > until; });
}

void HeldKeys::let_go() {
  release_if([](Key, Time) { return true; });
}

void HeldKeys::release_if(const std::function<bool(Key, Time)>& is_up) {
  for (const auto& [key, until] : std::map(down_until_)) {
    if (!is_up(key, until)) continue;
    down_until_.erase(key);
    report_(key, false);
  }
}

}  // namespace hopline::client::terminal
