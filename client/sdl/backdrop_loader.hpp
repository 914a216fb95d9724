// A backdrop takes several frames to rasterise, so a thread does the other poses of the one that is in use.
#pragma once

#include <map>
#include <mutex>
#include <stop_token>
#include <string_view>
#include <thread>

#include "client/desktop/assets.hpp"
#include "client/sdl/handles.hpp"

namespace hopline::client {

// One pose of a sprite at one size.
struct SpriteRaster {
  std::string_view kind;
  int pose = 0;
  float scale = 1;  // pixels for each of the drawing's units

  auto operator<=>(const SpriteRaster&) const = default;
};

class BackdropLoader {
 public:
  explicit BackdropLoader(const Assets& assets) : assets_(assets) {}

  // Starts on the poses that follow `shown`, unless it has that backdrop in hand already.
  void load_poses_after(SpriteRaster shown);
  // Null if it is not ready.
  Surface take(SpriteRaster raster);
  // Stops, and drops what it has done.
  void clear();

 private:
  void load(SpriteRaster shown, const std::stop_token& stop);

  const Assets& assets_;
  SpriteRaster in_hand_;

  std::mutex mutex_;
  std::map<SpriteRaster, Surface> ready_;
  std::jthread thread_;  // last, so that it stops before what it uses goes
};

}  // namespace hopline::client
