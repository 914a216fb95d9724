// The keyboard, by physical key, so that W A S D stay together on any layout.
#pragma once

#include <SDL.h>

#include <map>
#include <optional>
#include <string>

#include "client/platform/platform.hpp"
#include "client/screens/app.hpp"
#include "client/ui/keys.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class Keyboard {
 public:
  explicit Keyboard(App& app) : app_(app) {}

  void handle(const SDL_Event& event);

 private:
  void on_key_down(const SDL_KeyboardEvent& event);
  void on_other_key_down(SDL_Scancode code);
  void on_text(const SDL_TextInputEvent& event);
  void press(SDL_Scancode code, Key key);
  void release(SDL_Scancode code);
  std::optional<Key> chosen_key(SDL_Scancode code) const;

  App& app_;
  std::map<SDL_Scancode, Key> down_;
  bool was_typing_ = false;  // when the last key went down
};

// As the user's layout has them.
class LayoutKeyLabels final : public KeyLabels {
 public:
  Text label_of(const std::string& name) const override;
};

}  // namespace hopline::client
