// Which part of a game's field a screen of any shape shows, and how large. It is geometry alone.
#pragma once

#include <optional>

#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

// Takes a drawing's own units to a screen's, and back.
struct Projection {
  float scale = 1;
  Point origin;  // where on the screen the drawing's (0, 0) is

  Point to_screen(Point at) const { return {origin.x + at.x * scale, origin.y + at.y * scale}; }
  Point from_screen(Point at) const { return {(at.x - origin.x) / scale, (at.y - origin.y) / scale}; }
  Box to_screen(Box box) const;
  Box from_screen(Box box) const;
};

// It fits the whole field into its area. Where that would leave much of the area empty, it zooms in as far as
// the scene allows and follows the scene's focus.
class Viewport {
 public:
  Viewport() = default;
  // `area` is in the screen's units. It begins at rest on the focus.
  // Rather than go below `least_scale`, it shows only a part of the field.
  Viewport(Box area, const Scene& scene, float least_scale = 0);

  // Once a frame, `seconds` after the last. It glides towards the focus, or jumps there if the zoom changed.
  void follow(Box area, const Scene& scene, float seconds, float least_scale = 0);

  // The screen's units for each of the field's.
  float scale() const { return scale_; }
  // The part of the field on show, in the field's units. It is drawn in the middle of the area.
  Box visible() const { return visible_; }
  Projection projection() const;
  // In its place, which is clear of a line of guidance.
  std::optional<Sprite> corner_button_of(const Scene& scene) const;

  Point to_screen(Point on_field) const { return projection().to_screen(on_field); }
  Point to_field(Point on_screen) const { return projection().from_screen(on_screen); }

 private:
  Box area_;
  Box visible_;
  float scale_ = 1;
  double climb_ = 0;
};

}  // namespace hopline::client
