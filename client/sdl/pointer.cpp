#include "client/sdl/pointer.hpp"

#include <SDL.h>

#include <algorithm>
#include <ranges>

#include "client/sdl/painter.hpp"
#include "client/ui/viewport.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

constexpr SDL_FingerID mouse = -1;

}  // namespace

void Pointer::handle(const SDL_Event& event, const Targets& targets) {
  const SDL_MouseButtonEvent& click = event.button;
  const SDL_TouchFingerEvent& touch = event.tfinger;

  switch (event.type) {
    case SDL_MOUSEMOTION: hover(mouse_position(event.motion.x, event.motion.y), targets); break;
    case SDL_MOUSEBUTTONDOWN:
      if (click.button == SDL_BUTTON_LEFT) press(mouse, mouse_position(click.x, click.y), targets);
      break;
    case SDL_MOUSEBUTTONUP:
      if (click.button == SDL_BUTTON_LEFT) lift(mouse);
      break;

    case SDL_FINGERDOWN: press(touch.fingerId, finger_position(touch.x, touch.y), targets); break;
    case SDL_FINGERMOTION: move(touch.fingerId, finger_position(touch.x, touch.y)); break;
    case SDL_FINGERUP: lift(touch.fingerId); break;
    default: break;
  }
}

Point Pointer::mouse_position(int x, int y) const {
  int width = 1;
  int height = 1;
  SDL_GetWindowSize(window_, &width, &height);

  return finger_position(static_cast<float>(x) / static_cast<float>(width),
                         static_cast<float>(y) / static_cast<float>(height));
}

Point Pointer::finger_position(float across, float down) const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(SDL_GetRenderer(window_), &width, &height);

  return {across * static_cast<float>(width), down * static_cast<float>(height)};
}

const Target* Pointer::target_at(Point pixel, const Targets& targets) const {
  const Point at = canvas_.layout().projection().from_screen(pixel);

  for (const Target& target : std::views::reverse(targets)) {
    if (target.box.contains(at)) return &target;
  }
  return nullptr;
}

// A swipe is measured against the view as it was at the press, so that a view which glides under a resting
// finger does not make one.
Point Pointer::on_field(Point pixel) const {
  const bool may_swipe = field_press_ && app_.pointer_input().handling().pointing == Pointing::hops;
  const Viewport& viewport = may_swipe ? field_press_->viewport : canvas_.layout().viewport();
  return viewport.to_field(pixel);
}

void Pointer::hover(Point pixel, const Targets& targets) {
  const Target* target = target_at(pixel, targets);
  const bool is_over_item = target != nullptr && target->item;
  if (is_over_item && held_.empty()) app_.point_at(*target->item);

  move(mouse, pixel);
}

void Pointer::press(SDL_FingerID finger, Point pixel, const Targets& targets) {
  // Its last release may have gone to another window.
  lift(finger);
  app_.on_pointer_moved();

  const Target* target = target_at(pixel, targets);
  if (!target) {
    press_field(finger, pixel);
  } else if (target->slides) {
    held_[finger] = *target;
    move(finger, pixel);
  } else if (target->item) {
    app_.choose(*target->item, target->step);
  } else if (target->key) {
    held_[finger] = *target;
    app_.key(*target->key, true);
  }
}

// The field follows one finger, the latest.
void Pointer::press_field(SDL_FingerID finger, Point pixel) {
  if (field_press_) app_.pointer_input().lift();

  field_press_ = FieldPress{finger, canvas_.layout().viewport()};
  app_.press_at(on_field(pixel), finger != mouse);
}

void Pointer::move(SDL_FingerID finger, Point pixel) {
  app_.on_pointer_moved();

  // While nothing presses the field, the mouse aims.
  const SDL_FingerID aiming = field_press_ ? field_press_->finger : mouse;
  if (finger == aiming) app_.pointer_input().move(on_field(pixel));

  const auto held = held_.find(finger);
  if (held == held_.end() || !held->second.slides) return;

  const Target& slider = held->second;
  const Box track = canvas_.layout().projection().to_screen(slider.box);
  app_.slide(*slider.item, std::clamp((pixel.x - track.x) / track.width, 0.0F, 1.0F));
}

void Pointer::lift(SDL_FingerID finger) {
  const auto held = held_.extract(finger);
  if (held && held.mapped().key) app_.key(*held.mapped().key, false);

  if (field_press_ && field_press_->finger == finger) {
    field_press_.reset();
    app_.pointer_input().lift();
  }
}

}  // namespace hopline::client
