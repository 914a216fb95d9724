// The buttons that lie on a field for a pointer to press.
#pragma once

#include <algorithm>
#include <span>

#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"

namespace hopline::client {

// Whether one of a touch screen's controls does its job.
inline bool is_a_touch_button(const Sprite& sprite, std::span<const TouchButton> buttons) {
  return sprite.button && std::ranges::count(buttons, sprite.kind, &TouchButton::picture) > 0;
}

}  // namespace hopline::client
