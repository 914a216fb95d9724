#include "client/sdl/painter.hpp"

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_pill.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

void paint_toast(Canvas& canvas, const Text& toast) {
  const Box window = canvas.layout().window();
  paint_caption(canvas, toast, {window.centre().x, window.bottom() - 26}, {22, theme::gold}, Grow::up);
}

}  // namespace

Targets paint(Canvas& canvas, const View& view) {
  const bool page_hides_game = view.page && view.page->style != Page::Style::bar;
  Targets targets;
  canvas.begin_frame(view);

  paint_field(canvas, view, targets);
  if (!page_hides_game) paint_announcement(canvas, view.scene);

  if (view.has_hud) {
    paint_hud(canvas, view, targets);
    paint_overlays(canvas, view);
  }

  if (view.page) paint_page(canvas, view, targets);
  paint_toast(canvas, view.toast);

  canvas.end_frame();
  return targets;
}

}  // namespace hopline::client
