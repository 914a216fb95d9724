#include "client/ui/pointer_input.hpp"

#include <cmath>

namespace hopline::client {
namespace {

constexpr float swipe_length = 40;
// In pixels a second. A tap moves the sight a little, and a held key sweeps it.
constexpr float slowest_sight = 480;
constexpr float fastest_sight = 1150;
constexpr float sight_pickup = 2200;

}  // namespace

void PointerInput::update(View& view, Time now) {
  const bool in_play = view.handling != nullptr && !view.page;
  handling_ = in_play ? *view.handling : Handling{};
  if (view.page) pressed_at_.reset();
  if (!in_play) sight_keys_ = {};
  drift_sight(std::min(0.1F, seconds_in(now - std::exchange(updated_at_, now))));
  for (Sprite& sprite : view.scene.sprites) {
    if (sprite.layer == Layer::player) player_ = sprite.at;
    if (sprite.is_sight && in_play) sprite.at = sight_;
  }
  hold(wanted());
}

void PointerInput::drift_sight(float seconds) {
  const SeatInput keys{.held = sight_keys_};
  sight_speed_ =
      keys.held.any() ? std::min(fastest_sight, sight_speed_ + sight_pickup * seconds) : slowest_sight;
  const auto drift = [&](Button back, Button forth) {
    return static_cast<float>(keys.along(back, forth)) * sight_speed_ * seconds;
  };
  sight_ = {std::clamp(sight_.x + drift(Button::left, Button::right), 0.0F, canvas_width),
            std::clamp(sight_.y + drift(Button::up, Button::down), hud_height, canvas_height)};
}

std::optional<Aim> PointerInput::aim() const {
  if (handling_.pointing != Pointing::aims) return std::nullopt;
  return Aim{static_cast<std::int16_t>(sight_.x), static_cast<std::int16_t>(sight_.y)};
}

bool PointerInput::steer_sight(Key key, bool down) {
  if (handling_.pointing != Pointing::aims || key > Key::right) return false;
  sight_keys_.set(*button_of(key), down);
  return down;
}

// The mouse hops towards itself at once. A finger may yet swipe.
void PointerInput::press(Point at, bool is_finger) {
  pressed_at_ = at;
  move(at);
  if (handling_.pointing == Pointing::hops && !is_finger)
    click(direction_of({at.x - player_.x, at.y - player_.y}));
}

// A swipe counts as soon as it is long enough, not when the finger lifts.
void PointerInput::move(Point at) {
  pointer_ = at;
  sight_ = {std::clamp(at.x, 0.0F, canvas_width), std::clamp(at.y, hud_height, canvas_height)};
  hold(wanted());
  if (!pressed_at_ || handling_.pointing != Pointing::hops) return;
  const Point travel{at.x - pressed_at_->x, at.y - pressed_at_->y};
  if (std::hypot(travel.x, travel.y) >= swipe_length) click(direction_of(travel));
}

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

Buttons PointerInput::wanted() const {
  Buttons buttons;
  if (!pressed_at_) return buttons;
  if (handling_.touch_holds) buttons.set(*handling_.touch_holds, true);
  if (handling_.pointing != Pointing::steers) return buttons;
  const Point away{pointer_.x - player_.x, pointer_.y - player_.y};
  buttons.set(away.x < 0 ? Button::left : Button::right, std::abs(away.x) > handling_.dead_zone.x);
  buttons.set(away.y < 0 ? Button::up : Button::down, std::abs(away.y) > handling_.dead_zone.y);
  return buttons;
}

void PointerInput::hold(Buttons buttons) {
  const Buttons before = std::exchange(held_, buttons);
  for (const Button button : every_button) {
    if (before.has(button) != buttons.has(button)) report_(key_of(button), buttons.has(button));
  }
}

}  // namespace hopline::client
