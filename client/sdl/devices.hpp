// Turns SDL's keyboard and mouse events into what the app understands.
#pragma once

#include "client/app/app.hpp"
#include "client/sdl/painter.hpp"

namespace hopline::client {

class Devices {
 public:
  Devices(App& app, SDL_Window* window, const Canvas& canvas) : app_(app), window_(window), canvas_(canvas) {}

  // `targets` are those of the frame on show.
  void handle(const SDL_Event& event, const Targets& targets);

 private:
  void keyboard(const SDL_KeyboardEvent& event);
  const Target* target_at(int x, int y, const Targets& targets) const;
  void press(const Target& target);

  App& app_;
  SDL_Window* window_;
  const Canvas& canvas_;
  bool key_was_used_ = false;  // the Space that opens a prompt must not also be typed into it
};

}  // namespace hopline::client
