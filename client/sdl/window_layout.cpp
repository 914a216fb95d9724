#include "client/sdl/window_layout.hpp"

#include <algorithm>

namespace hopline::client {

Point window_position_of_target(Point window_size, Point at) {
  const float scale = std::min(window_size.x / canvas_width, window_size.y / canvas_height);
  return {window_size.x / 2 + (at.x - canvas_width / 2) * scale,
          window_size.y / 2 + (at.y - canvas_height / 2) * scale};
}

Point window_position_on_field(Point window_size, const View& view, Point at) {
  const float lift = view.has_hud ? 0 : hud_height / 2;
  return window_position_of_target(window_size, {at.x, at.y - lift});
}

}  // namespace hopline::client
