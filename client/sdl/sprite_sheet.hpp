// The SVG sprites, rasterised for the window's real size.
#pragma once

#include <map>
#include <mutex>
#include <thread>

#include "client/desktop/assets.hpp"
#include "client/sdl/handles.hpp"

namespace hopline::client {

Surface rasterise(const std::string& svg, float scale);

class SpriteSheet {
 public:
  SpriteSheet(SDL_Renderer* renderer, const Assets& assets) : renderer_(renderer), assets_(assets) {}

  // Pixels for each of the canvas's. A change starts everything afresh.
  void set_scale(float scale);

  // `zoom` is in percent. Mirroring is done once here, because it is slow in a software renderer.
  const Image& image(std::string_view kind, int pose, bool mirrored = false, int zoom = 100);
  // As drawn, on the canvas.
  Point size_of(std::string_view kind);

 private:
  using Name = std::pair<std::string_view, int>;

  std::string source(Name name) const;
  Surface surface(Name name, int zoom);
  void prepare_others(int done, const std::stop_token& stop);

  SDL_Renderer* renderer_;
  const Assets& assets_;
  float scale_ = 0;
  std::map<std::tuple<Name, bool, int>, Image> images_;
  std::map<std::string_view, Point> sizes_;

  // A backdrop takes several frames to rasterise, so a thread does the other poses of one that is in use.
  std::mutex mutex_;
  std::map<Name, Surface> prepared_;
  std::string_view preparing_;
  std::jthread preparer_;
};

}  // namespace hopline::client
