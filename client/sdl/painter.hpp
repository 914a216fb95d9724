// Paints a view, and says where on it a pointer can press.
#pragma once

#include "client/sdl/canvas.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"

namespace hopline::client {

struct Target {
  Box box;
  std::optional<std::size_t> item;
  int step = 0;  // one of the item's arrows
  std::optional<Key> key;
  bool slides = false;  // the box is the item's slider
};

// Later ones lie on top.
using Targets = std::vector<Target>;

Targets paint(Canvas& canvas, const View& view);

// Its parts.
void paint_scene(Canvas& canvas, const View& view);
void paint_hud(Canvas& canvas, const View& view, Targets& targets);
void paint_page(Canvas& canvas, const View& view, Targets& targets);
void paint_podium(Canvas& canvas, const std::vector<Row>& winners, Box box);
void paint_item(Canvas& canvas, const Item& item, Box box, bool focused);

// Where a stepper's arrows are.
Box arrow_box(Box item, int step);

Box track_box(Box item);

// Text on a dark lozenge.
void paint_pill(Canvas& canvas, const std::string& text, Point at, float size, Color color);

}  // namespace hopline::client
