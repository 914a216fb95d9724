#include "client/sdl/pads.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "client/ui/keys.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"

namespace hopline::client {
namespace {

// The gap between the two keeps a trembling thumb from hopping twice.
constexpr float lean_threshold = 0.55F;
constexpr float let_go_threshold = 0.35F;

constexpr std::array stick_directions{Key::up, Key::down, Key::left, Key::right};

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
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); break;
    case SDL_CONTROLLERAXISMOTION: on_axis(event.caxis); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: on_button(event.cbutton); break;
    default: break;
  }
}

void Pads::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (pads_.contains(id)) return;

  Pad pad{.device = free_device()};
  pad.controller.reset(SDL_GameControllerOpen(device_index));
  pads_.emplace(id, std::move(pad));
}

// The lowest, so that a pad which is plugged in again is what it was.
Device Pads::free_device() const {
  const auto is_taken = [&](int slot) {
    return std::ranges::any_of(pads_,
                               [&](const auto& entry) { return entry.second.device == pad_device(slot); });
  };

  int slot = 0;
  while (is_taken(slot)) ++slot;
  return pad_device(slot);
}

void Pads::on_button(const SDL_ControllerButtonEvent& event) {
  const std::optional<Key> key = key_on_pad(event.button);
  if (key && pads_.contains(event.which))
    app_.key(*key, event.type == SDL_CONTROLLERBUTTONDOWN, pads_.at(event.which).device);
}

void Pads::on_axis(const SDL_ControllerAxisEvent& event) {
  const bool is_left_stick =
      event.axis == SDL_CONTROLLER_AXIS_LEFTX || event.axis == SDL_CONTROLLER_AXIS_LEFTY;
  if (!is_left_stick || !pads_.contains(event.which)) return;

  Pad& pad = pads_[event.which];
  const float position = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) pad.stick.x = position;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) pad.stick.y = position;

  // Letting go comes first, so that a turn of the stick frees the one direction that may be held.
  for (const Key key : stick_directions) {
    if (reach_towards(key, pad.stick) <= let_go_threshold) set_lean(pad, key, false);
  }
  for (const Key key : stick_directions) {
    if (reach_towards(key, pad.stick) >= lean_threshold && may_lean(pad, key)) set_lean(pad, key, true);
  }
}

// Menus and hops take one direction at a time; steering and aiming take diagonals too.
bool Pads::may_lean(const Pad& pad, Key key) const {
  const Pointing pointing = app_.pointer_input().handling().pointing;
  if (pointing == Pointing::aims || pointing == Pointing::steers) return true;

  return !pad.leans.any() && key == direction_of(pad.stick);
}

void Pads::set_lean(Pad& pad, Key key, bool down) {
  const Button button = *button_of(key);
  if (pad.leans.has(button) == down) return;

  pad.leans.set(button, down);
  app_.key(key, down, pad.device);
}

void Pads::unplug(SDL_JoystickID id) {
  if (!pads_.contains(id)) return;

  app_.unplug(pads_.at(id).device);
  pads_.erase(id);
}

}  // namespace hopline::client
