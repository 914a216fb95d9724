#include "client/ui/pointer_input.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr float swipe_length = 40;

// In pixels a second. A tap moves the sight a little, and a held key sweeps it.
constexpr float slowest_sight = 480;
constexpr float fastest_sight = 1150;
constexpr float sight_pickup = 2200;  // each second
// After a stalled frame the sight must not leap.
constexpr float longest_drift_seconds = 0.1F;

Point within_field(Point at) {
  return {std::clamp(at.x, 0.0F, canvas_width), std::clamp(at.y, hud_height, canvas_height)};
}

Point way_between(Point from, Point to) { return {to.x - from.x, to.y - from.y}; }

}  // namespace

void PointerInput::update(View& view, Time now) {
  const bool in_play = view.handling != nullptr && !view.page;
  handling_ = in_play ? *view.handling : Handling{};
  if (view.page) pressed_at_.reset();
  if (!in_play) sight_keys_ = {};

  drift_sight(std::min(longest_drift_seconds, seconds_in(now - updated_at_)));
  updated_at_ = now;

  for (Sprite& sprite : view.scene.sprites) {
    if (sprite.layer == Layer::player) player_ = sprite.at;
    if (sprite.is_sight && in_play) sprite.at = sight_;
  }
  hold(wanted());
}

void PointerInput::drift_sight(float seconds) {
  sight_speed_ =
      sight_keys_.any() ? std::min(fastest_sight, sight_speed_ + sight_pickup * seconds) : slowest_sight;

  const SeatInput keys{.held = sight_keys_};
  const auto drift = [&](Button back, Button forth) {
    return static_cast<float>(keys.along(back, forth)) * sight_speed_ * seconds;
  };
  sight_ = within_field(
      {sight_.x + drift(Button::left, Button::right), sight_.y + drift(Button::up, Button::down)});
}

std::optional<Aim> PointerInput::aim() const {
  if (handling_.pointing != Pointing::aims) return std::nullopt;
  return Aim{static_cast<std::int16_t>(sight_.x), static_cast<std::int16_t>(sight_.y)};
}

// A release goes on to the game too, in case the press did.
bool PointerInput::steer_sight(Key key, bool down) {
  const bool is_direction = key <= Key::right;
  if (handling_.pointing != Pointing::aims || !is_direction) return false;

  sight_keys_.set(*button_of(key), down);
  return down;
}

void PointerInput::press(Point at, bool is_finger) {
  pressed_at_ = at;
  move(at);

  // The mouse hops towards itself at once. A finger may yet swipe.
  if (handling_.pointing == Pointing::hops && !is_finger) click(direction_of(way_between(player_, at)));
}

void PointerInput::move(Point at) {
  pointer_ = at;
  sight_ = within_field(at);
  hold(wanted());

  // A swipe counts as soon as it is long enough, not when the finger lifts.
  if (!pressed_at_ || handling_.pointing != Pointing::hops) return;
  const Point swipe = way_between(*pressed_at_, at);
  if (std::hypot(swipe.x, swipe.y) >= swipe_length) click(direction_of(swipe));
}

// A finger that has not swiped was a tap, which hops forward.
void PointerInput::lift() {
  if (pressed_at_ && handling_.pointing == Pointing::hops) click(Key::up);

  pressed_at_.reset();
  hold({});
}

void PointerInput::click(Key key) {
  pressed_at_.reset();
  report_(key, true);
  report_(key, false);
}

// The buttons that the pointer holds, where it is.
Buttons PointerInput::wanted() const {
  Buttons buttons;
  if (!pressed_at_) return buttons;

  if (handling_.touch_holds) buttons.set(*handling_.touch_holds, true);
  if (handling_.pointing != Pointing::steers) return buttons;

  const Point away = way_between(player_, pointer_);
  buttons.set(away.x < 0 ? Button::left : Button::right, std::abs(away.x) > handling_.dead_zone.x);
  buttons.set(away.y < 0 ? Button::up : Button::down, std::abs(away.y) > handling_.dead_zone.y);
  return buttons;
}

// Reports only what changes.
void PointerInput::hold(Buttons buttons) {
  const Buttons before = held_;
  held_ = buttons;

  for (const Button button : every_button) {
    if (before.has(button) != buttons.has(button)) report_(key_of(button), buttons.has(button));
  }
}

}  // namespace hopline::client
