// Paints a name in the room that it has, so that it can still be told from the others on show.
#pragma once

#include <string>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/typesetter.hpp"
#include "client/ui/short_names.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

// It is set smaller before it is shortened.
inline void paint_name(Canvas& canvas, const std::string& name, const std::vector<std::string>& others,
                       Point at, const Lettering& lettering) {
  const auto fits = [&](const std::string& text) {
    return canvas.width_of(text, lettering.size * smallest_lettering) <= lettering.most_width;
  };
  canvas.text(short_name(name, others, fits), at, lettering);
}

}  // namespace hopline::client
