// Paints the rivals' names by their frogs, in the field's units.
#pragma once

#include "client/sdl/canvas.hpp"
#include "client/ui/view.hpp"

namespace hopline::client {

void paint_tags(Canvas& canvas, const FieldView& view);

}  // namespace hopline::client
