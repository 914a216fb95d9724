#include "client/sdl/pointer.hpp"

#include <cmath>
#include <ranges>

namespace hopline::client {
namespace {

constexpr SDL_FingerID mouse = -1;
constexpr float swipe_length = 40;

const Target* target_at(Point at, const Targets& targets) {
  for (const Target& target : std::views::reverse(targets)) {
    if (target.box.contains(at)) return &target;
  }
  return nullptr;
}

}  // namespace

Point Pointer::on_canvas(float across, float down) const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(SDL_GetRenderer(window_), &width, &height);
  return canvas_.from_pixels({across * static_cast<float>(width), down * static_cast<float>(height)});
}

Point Pointer::on_canvas(int x, int y) const {
  int width = 1;
  int height = 1;
  SDL_GetWindowSize(window_, &width, &height);
  return on_canvas(static_cast<float>(x) / static_cast<float>(width),
                   static_cast<float>(y) / static_cast<float>(height));
}

void Pointer::handle(const SDL_Event& event, const Targets& targets) {
  if (event.type == SDL_MOUSEMOTION) {
    const Point at = on_canvas(event.motion.x, event.motion.y);
    if (const Target* target = target_at(at, targets); target && target->item && !stroke_)
      app_.point_at(*target->item);
    move(mouse, at);
  }
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT)
    begin(mouse, on_canvas(event.button.x, event.button.y), targets);
  if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT) end(mouse, true);
  if (event.type == SDL_FINGERDOWN)
    begin(event.tfinger.fingerId, on_canvas(event.tfinger.x, event.tfinger.y), targets);
  if (event.type == SDL_FINGERMOTION)
    move(event.tfinger.fingerId, on_canvas(event.tfinger.x, event.tfinger.y));
  if (event.type == SDL_FINGERUP) end(event.tfinger.fingerId, false);
}

void Pointer::begin(SDL_FingerID finger, Point at, const Targets& targets) {
  app_.stir();
  stroke_.reset();
  const Target* target = target_at(at, targets);
  if (!target) {
    if (app_.is_in_play()) stroke_ = {finger, at, std::nullopt};
  } else if (target->slides) {
    stroke_ = {finger, at, *target};
    move(finger, at);
  } else if (target->item) {
    app_.choose(*target->item, target->step);
  } else {
    click(*target->key);
  }
}

// A swipe counts as soon as it is long enough, not when the finger lifts.
void Pointer::move(SDL_FingerID finger, Point at) {
  app_.stir();
  if (!stroke_ || stroke_->finger != finger) return;
  const Point travel{at.x - stroke_->start.x, at.y - stroke_->start.y};
  if (const std::optional<Target>& slider = stroke_->slider) {
    app_.slide(*slider->item, std::clamp((at.x - slider->box.x) / slider->box.width, 0.0F, 1.0F));
  } else if (std::hypot(travel.x, travel.y) >= swipe_length) {
    stroke_.reset();
    if (app_.is_in_play()) click(direction_of(travel));
  }
}

void Pointer::end(SDL_FingerID finger, bool aimed) {
  if (!stroke_ || stroke_->finger != finger) return;
  const Stroke stroke = *std::exchange(stroke_, std::nullopt);
  if (!stroke.slider && app_.is_in_play()) click(aimed ? app_.direction_to(stroke.start) : Key::up);
}

void Pointer::click(Key key) {
  app_.key(key, true);
  app_.key(key, false);
}

}  // namespace hopline::client
