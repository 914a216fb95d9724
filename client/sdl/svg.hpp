// Turns SVG drawings into pixels. Any thread may.
#pragma once

#include <filesystem>
#include <string>

#include "client/sdl/handles.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

// Throws if the file cannot be read.
std::string read_svg(const std::filesystem::path& file);

// As its root element gives it, or 0 by 0.
Point svg_size(const std::string& svg);

// `scale` is in pixels for each of the drawing's units. Null if the drawing is damaged.
Surface rasterise(const std::string& svg, float scale);

}  // namespace hopline::client
