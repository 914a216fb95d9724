// Drawing in the canvas's coordinates, letterboxed into a window of any size and pixel density.
#pragma once

#include "client/sdl/sprite_sheet.hpp"
#include "client/sdl/theme.hpp"
#include "client/sdl/typesetter.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

enum class Align : std::uint8_t { left, centre, right };

struct Lettering {
  float size = 24;
  Color color = theme::cream;
  Align align = Align::centre;
  float most_width = canvas_width;
  float outline = 0;
};

class Canvas {
 public:
  Canvas(SDL_Renderer* renderer, const Assets& assets);

  void begin_frame();
  void end_frame();
  Point from_pixels(Point pixel) const {
    return {(pixel.x - origin_.x) / scale_, (pixel.y - origin_.y) / scale_};
  }

  // Moves all that is drawn from here on.
  void set_shift(Point shift) { shift_ = shift; }

  void fill(Box box, Color color, float radius = 0);
  void sprite(const Sprite& sprite);
  Box box_of(const Sprite& sprite);
  // As large as fits.
  void picture(Picture picture, Box box, float opacity = 1, float degrees = 0);
  // `at` is halfway up the capitals. Returns the width.
  float text(const std::string& text, Point at, const Lettering& lettering);
  float width_of(const std::string& text, float size);
  std::vector<std::string> wrap(const std::string& text, float size, float width);

 private:
  int pixels(float length) const;
  Point to_pixels(Point point) const;
  void copy(const Image& image, Point centre, Color tint, Point stretch = {1, 1}, float degrees = 0);
  const Image& disc(int radius);

  SDL_Renderer* renderer_;
  SpriteSheet sprites_;
  Typesetter typesetter_;
  std::map<int, Image> discs_;
  float scale_ = 1;
  Point origin_;
  Point shift_;
};

}  // namespace hopline::client
