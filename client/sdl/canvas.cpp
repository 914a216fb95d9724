#include "client/sdl/canvas.hpp"

#include <fmt/format.h>

#include <cmath>

#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr Color white{255, 255, 255};

int rounded(float value) { return static_cast<int>(std::lround(value)); }

void tint_with(const Image& image, Color color) {
  SDL_SetTextureColorMod(image.texture.get(), color.red, color.green, color.blue);
  SDL_SetTextureAlphaMod(image.texture.get(), color.alpha);
}

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer, const Assets& assets)
    : renderer_(renderer), sprites_(renderer, assets), typesetter_(renderer, assets) {}

void Canvas::begin_frame() {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_, &width, &height);
  scale_ = std::max(
      0.1F, std::min(static_cast<float>(width) / canvas_width, static_cast<float>(height) / canvas_height));
  sprites_.set_scale(scale_);
  const SDL_Rect area{(width - pixels(canvas_width)) / 2, (height - pixels(canvas_height)) / 2,
                      pixels(canvas_width), pixels(canvas_height)};
  origin_ = {static_cast<float>(area.x), static_cast<float>(area.y)};
  SDL_RenderSetClipRect(renderer_, nullptr);
  SDL_SetRenderDrawColor(renderer_, theme::ink.red, theme::ink.green, theme::ink.blue, 255);
  SDL_RenderClear(renderer_);
  SDL_RenderSetClipRect(renderer_, &area);
}

void Canvas::end_frame() {
  SDL_RenderPresent(renderer_);
  typesetter_.end_frame();
}

int Canvas::pixels(float length) const { return rounded(length * scale_); }

Point Canvas::to_pixels(Point point) const {
  return {origin_.x + (point.x + shift_.x) * scale_, origin_.y + (point.y + shift_.y) * scale_};
}

const Image& Canvas::disc(int radius) {
  const auto [entry, is_new] = discs_.try_emplace(radius);
  if (is_new) {
    const std::string svg = fmt::format(
        R"(<svg width="{0}" height="{0}"><circle cx="{1}" cy="{1}" r="{1}" fill="#ffffff"/></svg>)",
        2 * radius, radius);
    entry->second = Image(renderer_, rasterise(svg, 1));
  }
  return entry->second;
}

// Three bands and the four quarters of a disc, which do not overlap, so the colour may be translucent.
void Canvas::fill(Box box, Color color, float radius) {
  const Point from = to_pixels({box.x, box.y});
  const Point to = to_pixels({box.right(), box.bottom()});
  const SDL_Rect all{rounded(from.x), rounded(from.y), rounded(to.x) - rounded(from.x),
                     rounded(to.y) - rounded(from.y)};
  const int r = std::min({pixels(radius), all.w / 2, all.h / 2});
  SDL_SetRenderDrawBlendMode(renderer_, color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
  for (const SDL_Rect& band :
       {SDL_Rect{all.x, all.y + r, all.w, all.h - 2 * r}, SDL_Rect{all.x + r, all.y, all.w - 2 * r, r},
        SDL_Rect{all.x + r, all.y + all.h - r, all.w - 2 * r, r}}) {
    if (band.w > 0 && band.h > 0) SDL_RenderFillRect(renderer_, &band);
  }
  for (int corner = 0; r > 0 && corner < 4; ++corner) {
    const SDL_Rect quarter{corner % 2 * r, corner / 2 * r, r, r};
    const SDL_Rect place{all.x + corner % 2 * (all.w - r), all.y + corner / 2 * (all.h - r), r, r};
    tint_with(disc(r), color);
    SDL_RenderCopy(renderer_, disc(r).texture.get(), &quarter, &place);
  }
}

// On whole pixels, which keeps edges sharp.
void Canvas::copy(const Image& image, Point centre, Color tint, Point stretch, float degrees) {
  const Point at = to_pixels(centre);
  const float width = static_cast<float>(image.width) * stretch.x;
  const float height = static_cast<float>(image.height) * stretch.y;
  const SDL_Rect place{rounded(at.x - width / 2), rounded(at.y - height / 2), rounded(width),
                       rounded(height)};
  tint_with(image, tint);
  SDL_RenderCopyEx(renderer_, image.texture.get(), nullptr, &place, degrees, nullptr, SDL_FLIP_NONE);
}

void Canvas::sprite(const Sprite& sprite) {
  const Image& image = sprites_.image(sprite.kind, sprite.pose, sprite.mirrored, sprite.zoom);
  const float reach = static_cast<float>(image.width) * sprite.stretch.x / scale_ / 2;
  if (sprite.layer == Layer::ground) SDL_SetTextureBlendMode(image.texture.get(), SDL_BLENDMODE_NONE);
  const int repeats = sprite.wrap > 0 ? 1 : 0;
  for (int repeat = -repeats; repeat <= repeats; ++repeat) {
    const float x = sprite.at.x + static_cast<float>(repeat) * sprite.wrap;
    if (x + reach < 0 || x - reach > canvas_width) continue;
    copy(image, {x, sprite.at.y}, theme::faded(white, sprite.opacity), sprite.stretch, sprite.degrees);
  }
}

Box Canvas::box_of(const Sprite& sprite) {
  const Point size = sprites_.size_of(sprite.kind);
  return box_around(sprite.at, size.x, size.y);
}

void Canvas::picture(Picture picture, Box box, float opacity, float degrees) {
  if (picture.kind.empty()) return;
  const Point size = sprites_.size_of(picture.kind);
  const int zoom = std::max(1, rounded(100 * std::min(box.width / size.x, box.height / size.y)));
  copy(sprites_.image(picture.kind, picture.pose, false, zoom), box.centre(), theme::faded(white, opacity),
       {1, 1}, degrees);
}

float Canvas::text(const std::string& text, Point at, const Lettering& lettering) {
  if (text.empty()) return 0;
  const Typesetter::Line& line =
      typesetter_.line(text, std::max(1, pixels(lettering.size)), pixels(lettering.outline),
                       std::max(1, pixels(lettering.most_width)));
  const float width = static_cast<float>(line.letters.width) / scale_;
  at.x += (1 - static_cast<float>(lettering.align)) * width / 2;
  if (line.outline.texture) {
    const Color edge{theme::ink.red, theme::ink.green, theme::ink.blue, lettering.color.alpha};
    copy(line.outline, {at.x, at.y + lettering.outline * 0.8F}, edge);
    copy(line.outline, at, edge);
  }
  copy(line.letters, at, lettering.color);
  return width;
}

float Canvas::width_of(const std::string& text, float size) {
  return static_cast<float>(typesetter_.width_of(text, std::max(1, pixels(size)))) / scale_;
}

std::vector<std::string> Canvas::wrap(const std::string& text, float size, float width) {
  return wrap_words(text, [&](const std::string& line) { return width_of(line, size) <= width; });
}

}  // namespace hopline::client
