#include "client/sdl/sprite_sheet.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>

#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t largest_svg = std::size_t{4} * 1024 * 1024;
constexpr float large_area = canvas_width * canvas_height / 4;

// The first such attribute is the root element's.
float attribute(const std::string& svg, const std::string& name) {
  const std::size_t at = svg.find(' ' + name + "=\"");
  return at == std::string::npos ? 0 : std::strtof(&svg[at + name.size() + 3], nullptr);
}

void mirror(SDL_Surface& surface) {
  for (std::ptrdiff_t y = 0; y < surface.h; ++y) {
    auto* const row =
        reinterpret_cast<std::uint32_t*>(static_cast<char*>(surface.pixels) + y * surface.pitch);
    std::reverse(row, row + surface.w);
  }
}

}  // namespace

Surface rasterise(const std::string& svg, float scale) {
  const Handle<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
  const int width = std::max(1, static_cast<int>(std::lround(attribute(svg, "width") * scale)));
  const Surface drawn(attribute(svg, "width") > 0 ? IMG_LoadSizedSVG_RW(stream.get(), width, 0) : nullptr);
  // The order of channels that SDL's software blending is fast for.
  return Surface(drawn ? SDL_ConvertSurfaceFormat(drawn.get(), SDL_PIXELFORMAT_ARGB8888, 0) : nullptr);
}

void SpriteSheet::set_scale(float scale) {
  if (scale == scale_) return;
  preparer_ = {};
  preparing_ = {};
  prepared_.clear();
  images_.clear();
  scale_ = scale;
}

std::string SpriteSheet::source(Name name) const {
  return read_file(assets_.sprite(name.first, name.second), largest_svg);
}

Point SpriteSheet::size_of(std::string_view kind) {
  const auto [entry, is_new] = sizes_.try_emplace(kind);
  if (is_new) {
    const std::string svg = source({kind, 0});
    entry->second = {attribute(svg, "width"), attribute(svg, "height")};
  }
  return entry->second;
}

const Image& SpriteSheet::image(std::string_view kind, int pose, bool mirrored, int zoom) {
  const auto [entry, is_new] = images_.try_emplace({{kind, pose}, mirrored, zoom});
  if (!is_new) return entry->second;
  const Surface drawn = surface({kind, pose}, zoom);
  if (!drawn)
    throw std::runtime_error(assets_.sprite(kind, pose).string() + " is damaged; install Hopline again");
  if (mirrored) mirror(*drawn);
  entry->second = Image(renderer_, drawn);
  if (const Point size = size_of(kind); size.x * size.y >= large_area && preparing_ != kind) {
    preparer_ = {};
    preparing_ = kind;
    preparer_ = std::jthread([this, pose](const std::stop_token& stop) { prepare_others(pose, stop); });
  }
  return entry->second;
}

Surface SpriteSheet::surface(Name name, int zoom) {
  if (zoom == 100) {
    const std::scoped_lock lock(mutex_);
    if (auto node = prepared_.extract(name)) return std::move(node.mapped());
  }
  return rasterise(source(name), scale_ * static_cast<float>(zoom) / 100);
}

// A file that cannot be read is reported when it is needed, by the thread that can.
void SpriteSheet::prepare_others(int done, const std::stop_token& stop) try {
  const int poses = std::ranges::find(all_sprites(), preparing_, &SpriteInfo::kind)->poses;
  for (int pose = (done + 1) % poses; pose != done && !stop.stop_requested(); pose = (pose + 1) % poses) {
    Surface drawn = rasterise(source({preparing_, pose}), scale_);
    const std::scoped_lock lock(mutex_);
    prepared_[{preparing_, pose}] = std::move(drawn);
  }
} catch (const std::exception&) {
  return;
}

}  // namespace hopline::client
