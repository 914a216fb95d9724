// Game pads, plugged in and pulled out at any time.
#pragma once

#include <SDL.h>

#include <map>

#include "client/screens/app.hpp"
#include "client/sdl/handles.hpp"
#include "client/ui/keys.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"

namespace hopline::client {

class Pads {
 public:
  explicit Pads(App& app) : app_(app) {}

  void handle(const SDL_Event& event);

 private:
  struct Pad {
    Handle<SDL_GameController, SDL_GameControllerClose> controller;
    Device device = Device::first_pad;
    Point stick;
    Buttons leans;  // the directions that the stick holds down
  };

  void plug_in(int device_index);
  void unplug(SDL_JoystickID id);
  Device free_device() const;
  void on_button(const SDL_ControllerButtonEvent& event);
  void on_axis(const SDL_ControllerAxisEvent& event);
  bool may_lean(const Pad& pad, Key key) const;
  void set_lean(Pad& pad, Key key, bool down);

  App& app_;
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace hopline::client
