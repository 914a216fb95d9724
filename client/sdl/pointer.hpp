// The mouse and the finger: they press what is on show, and the rest of the field is the game's.
#pragma once

#include <SDL.h>

#include <map>
#include <optional>

#include "client/screens/app.hpp"
#include "client/sdl/canvas.hpp"
#include "client/sdl/painter.hpp"
#include "client/ui/viewport.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

class Pointer {
 public:
  Pointer(App& app, SDL_Window* window, const Canvas& canvas) : app_(app), window_(window), canvas_(canvas) {}

  // `targets` are those of the frame on show.
  void handle(const SDL_Event& event, const Targets& targets);

 private:
  struct FieldPress {
    SDL_FingerID finger = 0;
    Viewport viewport;  // as it was at the press
  };

  // Events count in the window's own units or in fractions of it. All that follows is in pixels.
  Point mouse_position(int x, int y) const;
  Point finger_position(float across, float down) const;
  const Target* target_at(Point pixel, const Targets& targets) const;
  Point on_field(Point pixel) const;

  // The mouse counts as one more finger.
  void hover(Point pixel, const Targets& targets);
  void press(SDL_FingerID finger, Point pixel, const Targets& targets);
  void press_field(SDL_FingerID finger, Point pixel);
  void move(SDL_FingerID finger, Point pixel);
  void lift(SDL_FingerID finger);

  App& app_;
  SDL_Window* window_;
  const Canvas& canvas_;
  std::map<SDL_FingerID, Target> held_;  // a slider, or a key
  std::optional<FieldPress> field_press_;
};

}  // namespace hopline::client
