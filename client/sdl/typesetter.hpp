// Lines of text as textures, in the first font that has their letters.
#pragma once

#include <SDL_ttf.h>

#include <map>

#include "client/desktop/assets.hpp"
#include "client/sdl/handles.hpp"

namespace hopline::client {

// A line that is too long is set smaller, down to this share of its size, and then cut.
inline constexpr float smallest_lettering = 0.7F;

class Typesetter {
 public:
  Typesetter(SDL_Renderer* renderer, const Assets& assets);

  // Sizes are in pixels. The letters are white, to be tinted.
  struct Line {
    Image letters;
    Image outline;  // if asked for
    std::uint64_t used_at = 0;
  };
  // Too long a line is set smaller, and then cut.
  const Line& line(const std::string& text, int size, int outline, int most_width);
  int width_of(const std::string& text, int size);

  // Forgets what has not been used for a while.
  void end_frame();

 private:
  struct Run {
    TTF_Font* font = nullptr;
    std::string text;
    char32_t first = 0;
  };
  struct Library {
    Library();
    ~Library() { TTF_Quit(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  std::vector<Run> runs_of(const std::string& text) const;
  static void prepare(const Run& run, int size, int outline);
  Surface render(const std::string& text, int size, int outline) const;
  std::pair<std::string, int> fit(const std::string& text, int size, int most_width);

  SDL_Renderer* renderer_;
  Library library_;
  std::vector<Handle<TTF_Font, TTF_CloseFont>> fonts_;
  std::map<std::tuple<std::string, int, int, int>, Line> lines_;
  std::map<std::pair<std::string, int>, int> widths_;
  std::uint64_t frame_ = 0;
};

}  // namespace hopline::client
