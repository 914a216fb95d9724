#include "client/sdl/window_layout.hpp"

#include <algorithm>

#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

// What pages and the HUD are designed for.
constexpr Point landscape_size{1280, 768};
// A window that is taller than 4:3 keeps this height and loses width, down to that of a dialog.
constexpr float upright_height = 960;
constexpr float least_layout_width = 620;

// Below these widths the HUD takes a second line, and then one that is high enough for three lines of racers.
constexpr float one_line_hud_width = 1180;
constexpr float two_line_hud_width = 840;
constexpr float second_line_height = 60;
constexpr float high_second_line_height = 92;

// For two lines of controls, or for three where the buttons need two.
constexpr float replay_strip_height = 118;
constexpr float high_replay_strip_height = 168;

constexpr float aside_width = 520;
constexpr float field_share_above_a_page = 0.36F;

float layout_scale(Point window_size) {
  const float landscape = window_size.x / landscape_size.x;
  const float upright = std::min(window_size.y / upright_height, window_size.x / least_layout_width);
  const float largest_that_fits = window_size.y / landscape_size.y;
  return std::min(std::max(landscape, upright), largest_that_fits);
}

bool bleeds(const View& view) { return view.scene.shot && !view.has_hud; }

}  // namespace

WindowLayout::WindowLayout(Point window_size, const View& view) : updated_at_seconds_(view.seconds) {
  resize(window_size);
  bleeds_ = bleeds(view);
  viewport_ = Viewport(field_area(view), view.scene);
}

void WindowLayout::update(Point window_size, const View& view) {
  resize(window_size);
  bleeds_ = bleeds(view);
  viewport_.follow(field_area(view), view.scene, view.seconds - updated_at_seconds_);
  split_.follow(field_area(view), view.panes, view.seconds - updated_at_seconds_);
  updated_at_seconds_ = view.seconds;
}

void WindowLayout::resize(Point window_size) {
  constexpr float least_pixels = 64;
  const Point size{std::max(window_size.x, least_pixels), std::max(window_size.y, least_pixels)};

  scale_ = layout_scale(size);
  window_ = {0, 0, size.x / scale_, size.y / scale_};
}

bool WindowLayout::is_narrow() const { return window_.width < one_line_hud_width; }

Box WindowLayout::hud() const {
  Box bar{0, 0, window_.width, hud_line_height};
  if (is_narrow())
    bar.height += window_.width < two_line_hud_width ? high_second_line_height : second_line_height;
  return bar;
}

Box WindowLayout::replay_strip() const {
  const float height = is_narrow() ? high_replay_strip_height : replay_strip_height;
  return {0, window_.height - height, window_.width, height};
}

// At the left, or in an upright window below.
Box WindowLayout::aside() const {
  if (window_.width >= 2 * aside_width) return {0, 0, aside_width, window_.height};

  const float top = window_.height * field_share_above_a_page;
  return {0, top, window_.width, window_.height - top};
}

// In pixels. With no HUD above it, the field moves to the middle of the window. It does not grow, since every
// sprite would then have to be rasterised again.
Box WindowLayout::field_area(const View& view) const {
  if (view.has_page_aside()) {
    const Box page = aside();
    return projection().to_screen(page.y > 0
                                      ? Box{0, 0, window_.width, page.y}
                                      : Box{page.width, 0, window_.width - page.width, window_.height});
  }

  const float top = view.has_hud ? hud().height : hud().height / 2;
  const float foot = view.replay_progress ? replay_strip().height : 0;
  return projection().to_screen(Box{0, top, window_.width, window_.height - hud().height - foot});
}

Box WindowLayout::painted_field() const {
  const Box visible = viewport().visible();
  if (!bleeds_) return visible;

  const Box whole = viewport_.projection().from_screen(projection().to_screen(window_));
  return {visible.x, whole.y, visible.width, whole.height};
}

Box WindowLayout::from_field(Box box) const {
  return projection().from_screen(viewport().projection().to_screen(box));
}

Point window_position_of_target(Point window_size, Point at) {
  return Projection{.scale = layout_scale(window_size)}.to_screen(at);
}

Point window_position_on_field(Point window_size, const View& view, Point at) {
  return WindowLayout(window_size, view).viewport().to_screen(at);
}

}  // namespace hopline::client
