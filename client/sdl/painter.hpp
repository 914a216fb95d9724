// Paints a view, and says where on it a pointer can press.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

// An item of the page, a key, or else the place where text is typed.
struct Target {
  Box box;  // in layout units
  std::optional<std::size_t> item;
  int step = 0;  // one of the item's arrows
  std::optional<Key> key;
  bool slides = false;  // the box is the item's slider
  bool is_caret = false;
};

// Later ones lie on top.
using Targets = std::vector<Target>;

Targets paint(Canvas& canvas, const View& view);

// The parts of a view, from back to front.
void paint_field(Canvas& canvas, const FieldView& view, float seconds);
void paint_panes(Canvas& canvas, const View& view);
void add_field_targets(Canvas& canvas, const View& view, Targets& targets);
void paint_announcement(Canvas& canvas, const Scene& scene);
void paint_hud(Canvas& canvas, const View& view, Targets& targets);
void paint_overlays(Canvas& canvas, const View& view);
// How much of the field's top a call and a notice take.
float room_of_captions(const View& view);
void paint_page(Canvas& canvas, const View& view, Targets& targets);

// The parts of those.
void paint_track(Canvas& canvas, const View& view, Box box);
void paint_racers(Canvas& canvas, const std::vector<Racer>& racers, Box box);
void paint_item(Canvas& canvas, const Item& item, Box box, bool focused);

// Where in an item's box a stepper's arrow is. `step` is -1 or 1.
Box arrow_box(Box item, int step);
// Where in an item's box a slider's track is.
Box track_box(Box item);

// Rounded up: how many lines `count` things take at `by` to a line.
constexpr std::size_t divided_up(std::size_t count, std::size_t by) { return (count + by - 1) / by; }

}  // namespace hopline::client
