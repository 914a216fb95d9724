// The parts of a view that a page shows as elements, in the shapes that src/view.ts declares. A page draws a
// part again only when its text has changed.
#pragma once

#include <string>

#include "client/ui/view.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client::web {

// Each is "null" if the view has no such part.
std::string page_json(const View& view);
std::string hud_json(const View& view);
std::string controls_json(const View& view);

// #rrggbbaa
std::string css_color(Color color);

}  // namespace hopline::client::web
