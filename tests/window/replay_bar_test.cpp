// A replay's controls hide none of the field.
#include <SDL.h>
#include <gtest/gtest.h>

#include "client/desktop/assets.hpp"
#include "client/sdl/canvas.hpp"
#include "client/sdl/display.hpp"
#include "client/sdl/painter.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

TEST(ReplayBar, LiesBelowTheFieldInAWindowOfAnyShape) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  const Assets assets(assets_folder());
  const Display display(assets);
  Canvas canvas(display.renderer(), assets);

  Page bar{.style = Page::Style::bar};
  for (int index = 0; index < 8; ++index)
    bar.items.push_back({.label = tr("Step back"), .beside = index > 0 && index < 7});

  for (const SDL_Point size : {SDL_Point{1280, 768}, {1024, 768}, {800, 800}, {390, 844}, {1900, 500}}) {
    SDL_SetWindowSize(display.window(), size.x, size.y);
    SDL_PumpEvents();

    for (const Target& target : paint(canvas, {.replay_progress = 0.5F, .has_hud = true, .page = bar})) {
      if (target.item) {
        EXPECT_GE(target.box.y, canvas.layout().visible_field().bottom()) << size.x;
      }
    }
  }
}

}  // namespace
}  // namespace hopline::client
