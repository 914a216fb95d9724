// The keyboard. The player's own keys go by their place, so that W A S D stay together on any layout. The
// fixed keys go by their meaning, so that Esc is wherever the player has put it.
#pragma once

#include <SDL.h>

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "client/platform/platform.hpp"
#include "client/screens/app.hpp"
#include "client/sdl/text_input.hpp"
#include "client/ui/keys.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class Keyboard {
 public:
  Keyboard(App& app, TextInput& text_input) : app_(app), text_input_(text_input) {}

  void handle(const SDL_Event& event);

 private:
  void on_key_down(const SDL_KeyboardEvent& event);
  void on_key_down_in_prompt(const SDL_KeyboardEvent& event);
  void on_fresh_key_down(const SDL_Keysym& key);
  void on_other_key_down(const SDL_Keysym& key);

  void press(SDL_Scancode code, Key key, Device device = Device::arrows);
  void release(SDL_Scancode code);

  std::optional<Key> chosen_key(SDL_Scancode code) const;
  bool is_chord(const SDL_Keysym& key) const;

  App& app_;
  TextInput& text_input_;
  std::map<SDL_Scancode, std::pair<Key, Device>> down_;
};

// As the user's layout has them.
class LayoutKeyLabels final : public KeyLabels {
 public:
  Text label_of(const std::string& name) const override;
};

}  // namespace hopline::client
