// Paints words on a dark lozenge, so that they can be read over any game.
#pragma once

#include <cstdint>

#include "client/sdl/canvas.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// Which way a caption grows when it takes more than one line.
enum class Grow : std::uint8_t { up, down };

// A sentence in layout units, wrapped to the window's width. An empty one is not painted.
void paint_caption(Canvas& canvas, const Text& text, Point at, const Lettering& lettering, Grow grow);

}  // namespace hopline::client
