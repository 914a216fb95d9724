#include "client/sdl/pads.hpp"

#include <cmath>

namespace hopline::client {
namespace {

// The gap between the two keeps a trembling thumb from hopping twice.
constexpr float lean_threshold = 0.55F;
constexpr float let_go_threshold = 0.35F;

std::optional<Key> key_on_pad(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Key::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Key::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Key::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Key::right;
    case SDL_CONTROLLER_BUTTON_A: return Key::primary;
    case SDL_CONTROLLER_BUTTON_X: return Key::secondary;
    case SDL_CONTROLLER_BUTTON_B: return Key::back;
    case SDL_CONTROLLER_BUTTON_Y: return Key::erase;
    case SDL_CONTROLLER_BUTTON_START: return Key::pause;
    case SDL_CONTROLLER_BUTTON_BACK: return Key::net_graph;
    default: return std::nullopt;
  }
}

float reach_towards(Key key, Point stick) {
  const float along = key == Key::up || key == Key::down ? stick.y : stick.x;
  return key == Key::up || key == Key::left ? -along : along;
}

}  // namespace

void Pads::handle(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].controller.reset(
        SDL_GameControllerOpen(event.cdevice.which));
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) unplug(event.cdevice.which);
  if (event.type == SDL_CONTROLLERAXISMOTION && pads_.contains(event.caxis.which))
    tilt(pads_[event.caxis.which], event.caxis);
  if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    if (const std::optional<Key> key = key_on_pad(event.cbutton.button))
      app_.key(*key, event.type == SDL_CONTROLLERBUTTONDOWN);
  }
}

void Pads::tilt(Pad& pad, const SDL_ControllerAxisEvent& event) {
  if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return;
  (event.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad.stick.x : pad.stick.y) =
      static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  // Menus and hops take one direction at a time; steering and aiming take diagonals too.
  const Pointing pointing = app_.pointer_input().handling().pointing;
  const bool takes_two = pointing == Pointing::aims || pointing == Pointing::steers;
  for (const bool down : {false, true}) {
    for (const Key key : {Key::up, Key::down, Key::left, Key::right}) {
      const float reach = reach_towards(key, pad.stick);
      const bool may_lean = takes_two || (!pad.leans.any() && key == direction_of(pad.stick));
      const bool changes = down ? reach >= lean_threshold && may_lean : reach <= let_go_threshold;
      if (!changes || pad.leans.has(*button_of(key)) == down) continue;
      pad.leans.set(*button_of(key), down);
      app_.key(key, down);
    }
  }
}

// As on losing the focus, every key is let go and a game alone pauses.
void Pads::unplug(SDL_JoystickID id) {
  if (pads_.erase(id) > 0) app_.lose_focus();
}

}  // namespace hopline::client
