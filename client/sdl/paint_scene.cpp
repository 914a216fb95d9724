// Paints the game itself, and what floats over it.
#include <algorithm>
#include <cmath>

#include "client/sdl/painter.hpp"

namespace hopline::client {
namespace {

constexpr Point banner_at{canvas_width / 2, (canvas_height + hud_height) / 2};

void paint_sprites(Canvas& canvas, const Scene& scene) {
  const std::vector<const Sprite*> order = back_to_front(scene);
  const auto lit = std::ranges::lower_bound(order, Layer::rivals, {}, &Sprite::layer);
  std::for_each(order.begin(), lit, [&](const Sprite* sprite) { canvas.sprite(*sprite); });
  if (scene.veil.alpha > 0)
    canvas.fill({0, hud_height, canvas_width, canvas_height - hud_height}, scene.veil);
  std::for_each(lit, order.end(), [&](const Sprite* sprite) { canvas.sprite(*sprite); });
}

// Frogs that share a cell share one tag's room; the followed frog's marker always shows.
void paint_tags(Canvas& canvas, const View& view) {
  std::vector<Point> taken;
  for (const bool followed : {true, false}) {
    for (const Sprite& sprite : view.scene.sprites) {
      const auto racer = std::ranges::find(view.racers, sprite.seat, &Racer::seat);
      if (!sprite.tagged || racer == view.racers.end() || racer->followed != followed) continue;
      const Point at{sprite.at.x, std::max(sprite.at.y - 46, hud_height + 10)};
      const auto is_near = [&](Point other) {
        return std::abs(other.x - at.x) < 60 && std::abs(other.y - at.y) < 22;
      };
      if (std::ranges::any_of(taken, is_near)) continue;
      taken.push_back(at);
      if (followed) canvas.sprite({.kind = "ui/marker", .at = {at.x, at.y + 3 * std::sin(view.seconds * 6)}});
      if (!followed) paint_pill(canvas, racer->name, at, 15, racer->character->color);
    }
  }
}

void paint_banner(Canvas& canvas, const Banner& banner) {
  const Color color = banner.good ? theme::gold : theme::coral;
  const float lift = banner.detail.empty() ? 0 : 14;
  canvas.text(banner.title, {banner_at.x, banner_at.y - lift}, {.size = 72, .color = color, .outline = 6});
  if (!banner.detail.empty())
    paint_pill(canvas, banner.detail, {banner_at.x, banner_at.y + 50}, 24, theme::cream);
}

void paint_countdown(Canvas& canvas, Tick left) {
  const float fresh = static_cast<float>((left - 1) % ticks_per_second) / ticks_per_second;
  const float size = 128 + 28 * std::pow(fresh, 6.0F);
  canvas.fill(box_around(banner_at, size + 12, size + 12), theme::ink, size);
  canvas.fill(box_around(banner_at, size, size), theme::gold, size);
  canvas.text(std::to_string(whole_seconds(left)), banner_at, {.size = 92, .outline = 5});
}

}  // namespace

void paint_pill(Canvas& canvas, const std::string& text, Point at, float size, Color color) {
  const float width = std::min(canvas.width_of(text, size), canvas_width - 80);
  canvas.fill(box_around(at, width + size * 1.2F, size * 1.55F), theme::faded(theme::ink, 0.88F), size);
  canvas.text(text, at, {.size = size, .color = color, .most_width = canvas_width - 80});
}

void paint_scene(Canvas& canvas, const View& view) {
  // With no HUD above it, the game moves up to the middle of the window.
  canvas.set_shift({view.shake.x, view.shake.y - (view.has_hud ? 0 : hud_height / 2)});
  paint_sprites(canvas, view.scene);
  paint_tags(canvas, view);
  canvas.set_shift({});
  for (const Floater& floater : view.floaters) {
    canvas.text(floater.text, floater.at,
                {.size = 32, .color = theme::faded(theme::gold, floater.opacity), .outline = 3});
  }
  if (view.page && view.page->style != Page::Style::bar) return;
  if (view.scene.countdown > 0) {
    paint_countdown(canvas, view.scene.countdown);
  } else if (view.scene.banner) {
    paint_banner(canvas, *view.scene.banner);
  }
}

Targets paint(Canvas& canvas, const View& view) {
  Targets targets;
  canvas.begin_frame();
  paint_scene(canvas, view);
  for (const Sprite& sprite : view.scene.sprites) {
    if (sprite.button && view.handling && !view.page)
      targets.push_back({.box = canvas.box_of(sprite).inset(-12), .key = key_of(*sprite.button)});
  }
  if (view.has_hud) paint_hud(canvas, view, targets);
  if (view.page) paint_page(canvas, view, targets);
  if (!view.toast.empty())
    paint_pill(canvas, view.toast, {canvas_width / 2, canvas_height - 26}, 22, theme::gold);
  canvas.end_frame();
  return targets;
}

}  // namespace hopline::client
