// Where things are in a window of any size and shape.
//
// The HUD, pages and targets count in layout units. A landscape window is at least 1280 by 768 of them. A
// square or upright one is fewer across, so that its words stay large. The field has its own units.
#pragma once

#include <cstddef>
#include <optional>

#include "client/ui/split_screen.hpp"
#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

// The height of the HUD's first line.
inline constexpr float hud_line_height = 64;

class WindowLayout {
 public:
  WindowLayout() = default;
  // `window_size` is in pixels. The viewport begins at rest on the scene's focus.
  WindowLayout(Point window_size, const View& view);

  // Once a frame.
  void update(Point window_size, const View& view);

  // From layout units to pixels.
  Projection projection() const { return {.scale = scale_}; }
  // From the field's units to pixels.
  const Viewport& viewport() const { return pane_ ? split_.viewports()[*pane_] : viewport_; }
  // From here on, the field is that pane's. With none, it is the whole screen's again.
  void use_pane(std::optional<std::size_t> pane) { pane_ = pane; }

  // These are in layout units.
  Box window() const { return window_; }
  Box hud() const;
  Box replay_strip() const;  // along the foot, for a replay's controls
  Box aside() const;         // for a page that shares the window with the field
  Box visible_field() const { return from_field(viewport().visible()); }

  // In the field's units. Where there is no HUD, a field that goes on runs into the room left for one.
  Box painted_field() const;

  // Too narrow for a HUD of one line.
  bool is_narrow() const;
  // From the field's units to layout units.
  Box from_field(Box box) const;

 private:
  void resize(Point window_size);
  Box field_area(const View& view) const;

  float scale_ = 1;
  Box window_;
  Viewport viewport_;
  SplitScreen split_;
  std::optional<std::size_t> pane_;
  bool bleeds_ = false;
  float updated_at_seconds_ = 0;
};

// Where a point of a target's box is, in a window of `window_size`.
Point window_position_of_target(Point window_size, Point at);

// Where a point of the view's field is, once the viewport has caught up with the scene's focus.
Point window_position_on_field(Point window_size, const View& view, Point at);

}  // namespace hopline::client
