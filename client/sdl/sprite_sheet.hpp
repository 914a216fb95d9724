// The SVG sprites as textures, each rasterised once for each size at which it is drawn.
#pragma once

#include <SDL.h>

#include <map>
#include <span>
#include <string_view>
#include <utility>

#include "client/desktop/assets.hpp"
#include "client/sdl/backdrop_loader.hpp"
#include "client/sdl/handles.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

class SpriteSheet {
 public:
  SpriteSheet(SDL_Renderer* renderer, const Assets& assets)
      : renderer_(renderer), assets_(assets), backdrops_(assets) {}

  // Mirroring is done once here, because it is slow in a software renderer. Throws if the file is damaged.
  const Image& image(SpriteRaster raster, bool mirrored = false);
  // In the drawing's own units.
  Point size_of(std::string_view kind);

  // Makes the first image of these that is missing, so that no frame has to make many.
  void prepare(std::span<const SpriteInfo> sprites, float scale);
  // Now and then it forgets the images that have long been unused, such as a land's that lies behind.
  void end_frame();
  // Forgets every image.
  void clear();

 private:
  struct Kept {
    Image image;
    bool is_used = true;  // since the last sweep
  };

  Surface surface_for(SpriteRaster raster);
  bool is_backdrop(std::string_view kind);

  SDL_Renderer* renderer_;
  const Assets& assets_;
  std::map<std::pair<SpriteRaster, bool>, Kept> images_;  // by raster, and whether it is mirrored
  std::map<std::string_view, Point> sizes_;
  BackdropLoader backdrops_;
  int frames_ = 0;  // since the last sweep
};

}  // namespace hopline::client
