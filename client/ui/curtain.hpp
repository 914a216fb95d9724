// Hides the field while a match stands still, so that a pause is no time to plan in.
#pragma once

#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"

namespace hopline::client {

inline void draw_curtain(FieldView& view) {
  Scene& scene = view.scene;
  scene.sky = Sky{.top = {0x1f, 0x6f, 0x9f}, .horizon = {0x6f, 0xc3, 0xe8}};
  scene.sprites.clear();
  scene.banner.reset();
  scene.veil = {.alpha = 0};
  scene.margin = 0;

  view.floaters.clear();
  view.tags.clear();
}

inline void draw_curtains(View& view) {
  draw_curtain(view);
  for (Pane& pane : view.panes) draw_curtain(pane);
}

}  // namespace hopline::client
