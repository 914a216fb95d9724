#include "client/sdl/sprite_sheet.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "client/sdl/backdrop_loader.hpp"
#include "client/sdl/handles.hpp"
#include "client/sdl/svg.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

constexpr float least_backdrop_area = canvas_width * canvas_height / 4;
constexpr int frames_a_sweep = 1200;

void mirror(SDL_Surface& surface) {
  for (std::ptrdiff_t y = 0; y < surface.h; ++y) {
    char* const row_bytes = static_cast<char*>(surface.pixels) + y * surface.pitch;
    auto* const row = reinterpret_cast<std::uint32_t*>(row_bytes);
    std::reverse(row, row + surface.w);
  }
}

}  // namespace

const Image& SpriteSheet::image(SpriteRaster raster, bool mirrored) {
  const auto found = images_.find({raster, mirrored});
  if (found != images_.end()) {
    found->second.is_used = true;
    return found->second.image;
  }

  const Surface surface = surface_for(raster);
  if (mirrored) mirror(*surface);
  if (is_backdrop(raster.kind)) backdrops_.load_poses_after(raster);

  return images_[{raster, mirrored}].image = Image(renderer_, surface);
}

void SpriteSheet::prepare(std::span<const SpriteInfo> sprites, float scale) {
  for (const SpriteInfo& info : sprites) {
    for (int pose = 0; pose < info.poses; ++pose) {
      const SpriteRaster raster{info.kind, pose, scale};
      const bool is_missing = !images_.contains({raster, false});

      image(raster);
      if (is_missing) return;
    }
  }
}

void SpriteSheet::end_frame() {
  ++frames_;
  if (frames_ < frames_a_sweep) return;

  // A backdrop is too slow to make again.
  std::erase_if(images_, [this](const auto& entry) {
    return !entry.second.is_used && !is_backdrop(entry.first.first.kind);
  });
  for (auto& [raster, kept] : images_) kept.is_used = false;
  frames_ = 0;
}

Surface SpriteSheet::surface_for(SpriteRaster raster) {
  const std::filesystem::path file = assets_.sprite(raster.kind, raster.pose);

  Surface surface = backdrops_.take(raster);
  if (!surface) surface = rasterise(read_svg(file), raster.scale);
  if (!surface) throw std::runtime_error(file.string() + " is damaged; install Hopline again");
  return surface;
}

Point SpriteSheet::size_of(std::string_view kind) {
  const auto found = sizes_.find(kind);
  if (found != sizes_.end()) return found->second;

  return sizes_[kind] = svg_size(read_svg(assets_.sprite(kind, 0)));
}

bool SpriteSheet::is_backdrop(std::string_view kind) {
  const Point size = size_of(kind);
  return size.x * size.y >= least_backdrop_area;
}

void SpriteSheet::clear() {
  backdrops_.clear();
  images_.clear();
}

}  // namespace hopline::client
