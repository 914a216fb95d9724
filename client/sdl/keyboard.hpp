// The keyboard, by physical key, so that W A S D stay together on any layout.
#pragma once

#include "client/screens/app.hpp"
#include "client/sdl/handles.hpp"

namespace hopline::client {

class Keyboard {
 public:
  explicit Keyboard(App& app) : app_(app) {}

  void handle(const SDL_Event& event);

 private:
  void press(const SDL_KeyboardEvent& event);
  void release(SDL_Scancode code);
  std::optional<Key> chosen_key(SDL_Scancode code) const;

  App& app_;
  std::map<SDL_Scancode, Key> down_;
  bool is_text_ = false;  // the Space that opens a prompt must not also be typed into it
};

// What is printed on that key in the user's layout.
std::string label_of_key(const std::string& name);

}  // namespace hopline::client
