#include "client/terminal/held_keys.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <optional>

#include "client/ui/keys.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client::terminal {
namespace {

// Quicker than this is several presses that came in one packet; slower is a finger.
constexpr Duration quickest_repeat = 5ms;
constexpr Duration slowest_repeat = 75ms;
// Shorter than any game's time before a held key acts again, so that one press is one hop.
constexpr Duration linger = 110ms;

// What desktops offer as the wait before a key repeats, and how much later than that the repeat may reach us.
constexpr Duration shortest_repeat_delay = 180ms;
constexpr Duration longest_repeat_delay = 1s;
constexpr Duration repeat_slack = 40ms;

bool is_direction(Key key) { return key <= Key::right; }

// Directions come in pairs.
bool are_opposed(Key one, Key other) {
  return is_direction(one) && static_cast<int>(one) / 2 == static_cast<int>(other) / 2;
}

bool is_among(Key key, Buttons buttons) {
  const std::optional<Button> button = button_of(key);
  return button && buttons.has(*button);
}

// Whether a fresh press of `pressed` releases `held`.
bool ends_hold(Key pressed, Key held, Buttons latched) {
  if (pressed == held) return true;
  if (are_opposed(pressed, held)) return true;

  const bool is_latched_direction = is_direction(held) && is_among(held, latched);
  return pressed == Key::down && is_latched_direction;
}

}  // namespace

void HeldKeys::strike(Key key, Time now, Holding holding) {
  if (is_repeat(key, now)) {
    down_until_[key] = now + linger;
    learn_repeat_delay();
  } else {
    press(key, now, holding);
  }

  last_gap_ = key == last_struck_ ? now - last_struck_at_ : Duration{};
  last_struck_ = key;
  last_struck_at_ = now;
}

bool HeldKeys::is_repeat(Key key, Time now) const {
  if (key != last_struck_) return false;
  if (!down_until_.contains(key)) return false;

  const Duration gap = now - last_struck_at_;
  return gap >= quickest_repeat && gap <= slowest_repeat;
}

// Not while it is down already, nor as the brake on a glide the other way.
bool HeldKeys::may_glide(Key key, Time now) const {
  if (!is_direction(key) || down_until_.contains(key)) return false;

  return std::ranges::none_of(down_until_, [&](const auto& held) {
    return are_opposed(key, held.first) && held.second > now + linger;
  });
}

// The long gap before a run of repeats is the keyboard's delay.
void HeldKeys::learn_repeat_delay() {
  if (last_gap_ >= shortest_repeat_delay && last_gap_ <= longest_repeat_delay) repeat_delay_ = last_gap_;
}

void HeldKeys::press(Key key, Time now, Holding holding) {
  const bool glides = holding.glides && may_glide(key, now);

  release_if([&](Key held, Time) { return ends_hold(key, held, holding.latched); });
  down_until_[key] = now + (glides ? repeat_delay_ + repeat_slack : linger);

  // This press stops every other key from repeating, so a latched one must not time out.
  for (auto& [held, until] : down_until_) {
    if (is_among(held, holding.latched)) until = Time::max();
  }

  report_(key, true);
}

void HeldKeys::update(Time now) {
  release_if([&](Key, Time until) { return now > until; });
}

void HeldKeys::let_go() {
  release_if([](Key, Time) { return true; });
}

void HeldKeys::release_if(const std::function<bool(Key, Time)>& is_up) {
  const std::map<Key, Time> was_down = down_until_;

  for (const auto& [key, until] : was_down) {
    if (!is_up(key, until)) continue;

    down_until_.erase(key);
    report_(key, false);
  }
}

}  // namespace hopline::client::terminal
