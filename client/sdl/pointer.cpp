#include "client/sdl/pointer.hpp"

#include <ranges>

namespace hopline::client {
namespace {

constexpr SDL_FingerID mouse = -1;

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
    if (const Target* target = target_at(at, targets); target && target->item && holding_.empty())
      app_.point_at(*target->item);
    move(mouse, at);
  }
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT)
    begin(mouse, on_canvas(event.button.x, event.button.y), targets);
  if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT) end(mouse);
  if (event.type == SDL_FINGERDOWN)
    begin(event.tfinger.fingerId, on_canvas(event.tfinger.x, event.tfinger.y), targets);
  if (event.type == SDL_FINGERMOTION)
    move(event.tfinger.fingerId, on_canvas(event.tfinger.x, event.tfinger.y));
  if (event.type == SDL_FINGERUP) end(event.tfinger.fingerId);
}

void Pointer::begin(SDL_FingerID finger, Point at, const Targets& targets) {
  end(finger);
  app_.on_pointer_moved();
  const Target* target = target_at(at, targets);
  if (!target) {
    if (std::exchange(on_field_, finger)) app_.pointer_input().lift();
    app_.press_at(at, finger != mouse);
  } else if (target->item && !target->slides) {
    app_.choose(*target->item, target->step);
  } else {
    holding_[finger] = *target;
    target->slides ? move(finger, at) : app_.key(*target->key, true);
  }
}

void Pointer::move(SDL_FingerID finger, Point at) {
  app_.on_pointer_moved();
  if (finger == on_field_.value_or(mouse)) app_.pointer_input().move(at);
  const auto held = holding_.find(finger);
  if (held == holding_.end() || !held->second.slides) return;
  const Box track = held->second.box;
  app_.slide(*held->second.item, std::clamp((at.x - track.x) / track.width, 0.0F, 1.0F));
}

void Pointer::end(SDL_FingerID finger) {
  if (const auto held = holding_.extract(finger); held && held.mapped().key)
    app_.key(*held.mapped().key, false);
  if (on_field_ != finger) return;
  on_field_.reset();
  app_.pointer_input().lift();
}

}  // namespace hopline::client
