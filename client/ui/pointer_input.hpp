// Turns a pointer on the field into a game's buttons, in the way that the game asks for, and moves its sight.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "client/ui/keys.hpp"
#include "client/ui/sight.hpp"
#include "client/ui/view.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class PointerInput {
 public:
  explicit PointerInput(std::function<void(Key, bool down)> report) : report_(std::move(report)) {}

  // Once a frame. It learns where the player is, and puts the sight where it is aimed.
  void update(View& view, Time now);

  const Handling& handling() const { return handling_; }
  std::optional<Aim> aim() const;
  // The sight stands in for the cursor, except over the HUD.
  bool hides_cursor() const { return aim() && pointer_.y >= hud_height; }
  // True if the key has gone to the sight, and is not for the game.
  bool steer_sight(Key key, bool down);

  void press(Point at, bool is_finger);
  void move(Point at);
  void lift();

 private:
  void hold(Buttons buttons);
  Buttons wanted() const;
  void click(Key key);

  std::function<void(Key, bool)> report_;
  Handling handling_;
  Point player_;
  std::optional<Point> pressed_at_;  // while the pointer is down
  Point pointer_;
  Buttons held_;
  Sight sight_;
};

}  // namespace hopline::client
