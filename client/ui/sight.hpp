// Where a player aims. A pointer puts it somewhere, and the directions move it.
#pragma once

#include <cstdint>

#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Sight {
 public:
  void move_to(Point at);
  void steer(Button direction, bool down) { keys_.set(direction, down); }
  void let_go() { keys_ = {}; }
  // Once a frame.
  void drift(Time now);

  Aim aim() const { return {static_cast<std::int16_t>(at_.x), static_cast<std::int16_t>(at_.y)}; }
  // Moves the scene's own sight there.
  void show_in(Scene& scene) const;

 private:
  Point at_{canvas_width / 2, 330};
  Buttons keys_;
  float speed_ = 0;
  Time drifted_at_;
};

}  // namespace hopline::client
