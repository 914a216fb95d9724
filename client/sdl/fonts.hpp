// Measures and renders a line of text in any script, each word in the first font that has its letters.
#pragma once

#include <SDL_ttf.h>

#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/assets.hpp"
#include "client/sdl/handles.hpp"

namespace hopline::client {

// Sizes are in pixels.
class Fonts {
 public:
  // Throws if a font cannot be read.
  explicit Fonts(const Assets& assets);

  int width_of(const std::string& text, int size) const;
  // White letters, to be tinted, with the capitals halfway up. An `outline` gives their outline instead.
  Surface render(const std::string& text, int size, int outline) const;

 private:
  struct Library {
    Library();
    ~Library() { TTF_Quit(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  // A stretch of the line in one font.
  struct Run {
    TTF_Font* font = nullptr;
    std::string text;
  };

  std::vector<Run> runs_of(std::string_view text) const;
  std::vector<Run> pieces_of_word(std::string_view word) const;
  // Null if none has them all.
  TTF_Font* font_with_letters(std::string_view text) const;

  Library library_;
  std::vector<Handle<TTF_Font, TTF_CloseFont>> fonts_;
};

}  // namespace hopline::client
