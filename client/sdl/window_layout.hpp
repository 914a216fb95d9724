// Where things are in a window of any size and shape.
#pragma once

#include "client/ui/view.hpp"

namespace hopline::client {

// Where a point of a target's box is, in a window of `window_size`.
Point window_position_of_target(Point window_size, Point at);

// Where a point of the view's field is, once the viewport has caught up with the scene's focus.
Point window_position_on_field(Point window_size, const View& view, Point at);

}  // namespace hopline::client
