#include "client/sdl/text_input.hpp"

#include <SDL.h>

#include <string_view>

#include "client/sdl/handles.hpp"

namespace hopline::client {

void TextInput::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_TEXTINPUT: on_text(static_cast<const char*>(event.text.text)); break;
    case SDL_TEXTEDITING: compose(static_cast<const char*>(event.edit.text)); break;
    case SDL_TEXTEDITING_EXT: compose(Handle<char, SDL_free>(event.editExt.text).get()); break;

    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) compose("");
      break;
    default: break;
  }

  // A key's text is the very next event.
  skips_text_ = false;
}

void TextInput::on_text(std::string_view text) {
  if (skips_text_ && !is_composing_) return;

  compose("");
  app_.type(text);
}

void TextInput::compose(std::string_view text) {
  is_composing_ = !text.empty();
  app_.compose(text);
}

void TextInput::set_active(bool active) {
  const bool was_active = SDL_IsTextInputActive() == SDL_TRUE;
  if (active == was_active) return;

  is_composing_ = false;
  area_ = {};
  if (active) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

// Each call to SDL is a message to the input method.
void TextInput::place_at(SDL_Rect area) {
  if (SDL_RectEquals(&area, &area_) == SDL_TRUE) return;

  area_ = area;
  SDL_SetTextInputRect(&area_);
}

}  // namespace hopline::client
