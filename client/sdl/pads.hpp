// Game pads, plugged in and pulled out at any time.
#pragma once

#include "client/screens/app.hpp"
#include "client/sdl/handles.hpp"

namespace hopline::client {

class Pads {
 public:
  explicit Pads(App& app) : app_(app) {}

  void handle(const SDL_Event& event);

 private:
  struct Pad {
    Handle<SDL_GameController, SDL_GameControllerClose> controller;
    Point stick;
    Buttons leans;
  };

  void tilt(Pad& pad, const SDL_ControllerAxisEvent& event);
  void unplug(SDL_JoystickID id);

  App& app_;
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace hopline::client
