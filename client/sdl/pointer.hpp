// The mouse and the finger: they press what is on show, and in a game they swipe and tap.
#pragma once

#include "client/app/app.hpp"
#include "client/sdl/painter.hpp"

namespace hopline::client {

class Pointer {
 public:
  Pointer(App& app, SDL_Window* window, const Canvas& canvas) : app_(app), window_(window), canvas_(canvas) {}

  // `targets` are those of the frame on show.
  void handle(const SDL_Event& event, const Targets& targets);

 private:
  struct Stroke {
    SDL_FingerID finger = 0;
    Point start;
    std::optional<Target> slider;
  };

  // From fractions of the window, which are the same at any size and pixel density.
  Point on_canvas(float across, float down) const;
  Point on_canvas(int x, int y) const;

  void begin(SDL_FingerID finger, Point at, const Targets& targets);
  void move(SDL_FingerID finger, Point at);
  void end(SDL_FingerID finger, bool aimed);
  void click(Key key);

  App& app_;
  SDL_Window* window_;
  const Canvas& canvas_;
  std::optional<Stroke> stroke_;
};

}  // namespace hopline::client
