// SDL's video side: the window and its renderer, for as long as this lives.
#pragma once

#include <SDL.h>

#include <string>

#include "client/desktop/assets.hpp"
#include "client/sdl/handles.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Display {
 public:
  // The window is hidden at first. Throws if there is no display.
  explicit Display(const Assets& assets);

  SDL_Window* window() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  // Between two refreshes of the screen that the window is on.
  Duration frame_time() const;
  bool is_minimised() const { return (SDL_GetWindowFlags(window()) & SDL_WINDOW_MINIMIZED) != 0; }

  // On a dense screen a unit of the window is several pixels.
  SDL_Rect in_window_units(Box pixels) const;

  void set_title(const std::string& title) const;
  void set_full_screen(bool on);
  // Keeps the screensaver away, or lets it come.
  static void keep_awake(bool on);

 private:
  struct Library {
    Library();
    ~Library() { SDL_Quit(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  Library library_;
  Handle<SDL_Window, SDL_DestroyWindow> window_;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  bool full_screen_ = false;
};

}  // namespace hopline::client
