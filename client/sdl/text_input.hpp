// Typed text and the desktop's input method. It is on only while a prompt is open, since an input method
// keeps the letter keys to itself.
#pragma once

#include <SDL.h>

#include <string_view>

#include "client/screens/app.hpp"

namespace hopline::client {

class TextInput {
 public:
  explicit TextInput(App& app) : app_(app) {}

  // Each event, before the keyboard sees it.
  void handle(const SDL_Event& event);
  // Once a frame.
  void set_active(bool active);
  // The input method lists its candidates beside this part of the window.
  void place_at(SDL_Rect area);

  // The input method has text that is not settled yet, so Enter, Esc, Backspace and the arrows are its own.
  bool is_composing() const { return is_composing_; }
  // The key that has just gone down is to type nothing.
  void skip_text_of_key() { skips_text_ = true; }

 private:
  void on_text(std::string_view text);
  void compose(std::string_view text);

  App& app_;
  SDL_Rect area_{};
  bool is_composing_ = false;
  bool skips_text_ = false;
};

}  // namespace hopline::client
