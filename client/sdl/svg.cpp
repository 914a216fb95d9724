#include "client/sdl/svg.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "client/sdl/handles.hpp"
#include "common/scene/shapes.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t largest_svg_bytes = std::size_t{4} * 1024 * 1024;

// The first such attribute is the root element's.
float root_attribute(const std::string& svg, const std::string& name) {
  const std::string opening = ' ' + name + "=\"";
  const std::size_t at = svg.find(opening);
  if (at == std::string::npos) return 0;

  return std::strtof(&svg[at + opening.size()], nullptr);
}

}  // namespace

std::string read_svg(const std::filesystem::path& file) { return read_file(file, largest_svg_bytes); }

Point svg_size(const std::string& svg) {
  return {root_attribute(svg, "width"), root_attribute(svg, "height")};
}

Surface rasterise(const std::string& svg, float scale) {
  const float width = svg_size(svg).x;
  if (width <= 0) return nullptr;

  const int width_pixels = std::max(1, static_cast<int>(std::lround(width * scale)));
  const Handle<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
  const Surface drawn(IMG_LoadSizedSVG_RW(stream.get(), width_pixels, 0));
  if (!drawn) return nullptr;

  // This is the order of channels that SDL's software blending is fast for.
  return Surface(SDL_ConvertSurfaceFormat(drawn.get(), SDL_PIXELFORMAT_ARGB8888, 0));
}

}  // namespace hopline::client
