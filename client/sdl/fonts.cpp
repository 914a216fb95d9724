#include "client/sdl/fonts.hpp"

#include <SDL.h>
#include <SDL_ttf.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/desktop/assets.hpp"
#include "client/sdl/handles.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

// Any would do, since a size is set before each use.
constexpr int opening_size = 16;

// The plain text font draws a box for a letter that no font has.
constexpr std::size_t last_resort_font = 1;

constexpr SDL_Color opaque_white{255, 255, 255, 255};
// Black would give tinted letters a dark fringe.
constexpr Uint32 transparent_white = 0x00ffffff;

// With these two, capitals are halfway up the line.
int line_height(int size) { return size * 3 / 2; }
int baseline(int size) { return size * 11 / 10; }

bool is_hebrew(char32_t point) { return point >= 0x590 && point < 0x600; }
bool is_arabic(char32_t point) { return point >= 0x600 && point < 0x780; }

// Up to and with the first space.
std::string_view first_word(std::string_view text) {
  const std::size_t space = text.find(' ');
  return space == std::string_view::npos ? text : text.substr(0, space + 1);
}

// Sets the font to this size, with no outline, for the script that `text` begins in.
void set_up_font(TTF_Font* font, std::string_view text, int size) {
  const char32_t first = code_points_of(text).front();
  const bool runs_leftward = is_arabic(first) || is_hebrew(first);

  TTF_SetFontSize(font, size);
  TTF_SetFontOutline(font, 0);
  TTF_SetFontDirection(font, runs_leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  TTF_SetFontScriptName(font, is_arabic(first) ? "Arab" : "Latn");
}

struct RenderedRun {
  Surface letters;
  SDL_Rect place{};
};

Surface join_runs(std::vector<RenderedRun>& runs, int width, int height) {
  Surface line(checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888),
                       "cannot draw text"));
  SDL_FillRect(line.get(), nullptr, transparent_white);

  for (RenderedRun& run : runs) SDL_BlitSurface(run.letters.get(), nullptr, line.get(), &run.place);
  return line;
}

}  // namespace

Fonts::Library::Library() {
  const int status = TTF_Init();
  if (status != 0) throw sdl_error("cannot start the font library");
}

Fonts::Fonts(const Assets& assets) {
  for (std::size_t index = 0; index < Assets::fonts.size(); ++index) {
    const std::string file = assets.font(index).string();
    fonts_.emplace_back(checked(TTF_OpenFont(file.c_str(), opening_size), "cannot read " + file));
  }
}

int Fonts::width_of(const std::string& text, int size) const {
  int total = 0;
  for (const Run& run : runs_of(text)) {
    set_up_font(run.font, run.text, size);

    int width = 0;
    TTF_SizeUTF8(run.font, run.text.c_str(), &width, nullptr);
    total += width;
  }
  return total;
}

Surface Fonts::render(const std::string& text, int size, int outline) const {
  std::vector<RenderedRun> rendered;
  int x = 0;

  for (const Run& run : runs_of(text)) {
    // All runs stand on one baseline. An outline would add to the ascent, so it is set afterwards.
    set_up_font(run.font, run.text, size);
    const int top = baseline(size) - TTF_FontAscent(run.font);
    TTF_SetFontOutline(run.font, outline);

    Surface letters(TTF_RenderUTF8_Blended(run.font, run.text.c_str(), opaque_white));
    if (!letters) continue;

    const int advance = letters->w - 2 * outline;
    rendered.push_back({std::move(letters), {x, top, 0, 0}});
    x += advance;
  }

  return join_runs(rendered, x + 2 * outline + 1, line_height(size) + 2 * outline);
}

std::vector<Fonts::Run> Fonts::runs_of(std::string_view text) const {
  std::vector<Run> runs;
  while (!text.empty()) {
    const std::string_view word = first_word(text);
    text.remove_prefix(word.size());

    for (const Run& piece : pieces_of_word(word)) {
      const bool changes_font = runs.empty() || runs.back().font != piece.font;
      if (changes_font) runs.push_back({piece.font, ""});
      runs.back().text += piece.text;
    }
  }
  return runs;
}

// A word stays in one font if any has all of it, so that its letters match and join.
std::vector<Fonts::Run> Fonts::pieces_of_word(std::string_view word) const {
  if (code_points_of(word).empty()) return {};
  if (TTF_Font* font = font_with_letters(word)) return {{font, std::string(word)}};

  std::vector<Run> pieces;
  for (const std::string_view character : characters_of(word)) {
    TTF_Font* font = font_with_letters(character);
    pieces.push_back({font ? font : fonts_[last_resort_font].get(), std::string(character)});
  }
  return pieces;
}

TTF_Font* Fonts::font_with_letters(std::string_view text) const {
  const std::u32string points = code_points_of(text);

  for (const auto& font : fonts_) {
    const auto is_provided = [&](char32_t point) { return TTF_GlyphIsProvided32(font.get(), point) != 0; };
    if (std::ranges::all_of(points, is_provided)) return font.get();
  }
  return nullptr;
}

}  // namespace hopline::client
