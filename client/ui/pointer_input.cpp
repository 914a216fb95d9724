#include "client/ui/pointer_input.hpp"

#include <cmath>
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

Point way_between(Point from, Point to) { return {to.x - from.x, to.y - from.y}; }

}  // namespace

void PointerInput::update(View& view, Time now) {
  const bool in_play = view.takes_play();
  handling_ = in_play ? *view.handling : Handling{};
  if (view.page && !in_play) pressed_at_.reset();
  if (!in_play) sight_.let_go();

  sight_.drift(now);
  if (in_play) sight_.show_in(view.scene);

  for (const Sprite& sprite : view.scene.sprites) {
    if (sprite.layer == Layer::player) player_ = sprite.at;
  }
  hold(wanted());
}

std::optional<Aim> PointerInput::aim() const {
  if (handling_.pointing != Pointing::aims) return std::nullopt;
  return sight_.aim();
}

// A release goes on to the game too, in case the press did.
bool PointerInput::steer_sight(Key key, bool down) {
  const bool is_direction = key <= Key::right;
  if (handling_.pointing != Pointing::aims || !is_direction) return false;

  sight_.steer(*button_of(key), down);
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
  sight_.move_to(at);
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
