#include "client/sdl/painter.hpp"

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_pill.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

void paint_toast(Canvas& canvas, const View& view) {
  constexpr Lettering lettering{22, theme::gold};
  constexpr float margin = 26;
  const Box window = canvas.layout().window();

  if (view.has_toast_on_top()) {
    const float top = canvas.layout().hud().bottom() + room_of_captions(view);
    paint_caption(canvas, view.toast, {window.centre().x, top + margin}, lettering, Grow::down);
  } else {
    paint_caption(canvas, view.toast, {window.centre().x, window.bottom() - margin}, lettering, Grow::up);
  }
}

}  // namespace

Targets paint(Canvas& canvas, const View& view) {
  const bool page_hides_game = view.page && view.page->style != Page::Style::bar;
  Targets targets;
  canvas.begin_frame(view);

  if (view.panes.empty()) {
    paint_field(canvas, view, view.seconds);
    add_field_targets(canvas, view, targets);
  } else {
    paint_panes(canvas, view);
  }
  if (!page_hides_game) paint_announcement(canvas, view.scene);

  if (view.has_hud) {
    paint_hud(canvas, view, targets);
    paint_overlays(canvas, view);
  }

  if (view.page) paint_page(canvas, view, targets);
  paint_toast(canvas, view);

  canvas.end_frame();
  return targets;
}

}  // namespace hopline::client
