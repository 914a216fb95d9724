// The mouse and the finger: they press what is on show, and the rest of the field is the game's.
#pragma once

#include "client/screens/app.hpp"
#include "client/sdl/painter.hpp"

namespace hopline::client {

class Pointer {
 public:
  Pointer(App& app, SDL_Window* window, const Canvas& canvas) : app_(app), window_(window), canvas_(canvas) {}

  // `targets` are those of the frame on show.
  void handle(const SDL_Event& event, const Targets& targets);

 private:
  // From fractions of the window, which are the same at any size and pixel density.
  Point on_canvas(float across, float down) const;
  Point on_canvas(int x, int y) const;

  void begin(SDL_FingerID finger, Point at, const Targets& targets);
  void move(SDL_FingerID finger, Point at);
  void end(SDL_FingerID finger);

  App& app_;
  SDL_Window* window_;
  const Canvas& canvas_;
  std::map<SDL_FingerID, Target> holding_;  // a slider, or a key
  std::optional<SDL_FingerID> on_field_;
};

}  // namespace hopline::client
