// How each kind of sprite looks in a terminal. It is all data: assets/terminal/common.toml explains it.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/look.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client::terminal {

// A shade's number in a terminal of 256 colours, and in one of 8.
struct TerminalColor {
  short of_256 = 0;
  short of_8 = 0;
};

// What one of the 256 colours looks like, from number 16 on.
Color appearance_of(TerminalColor color);

class Looks {
 public:
  // Throws, naming the kind, unless every sprite of this release has a sound look.
  Looks(const std::filesystem::path& folder, bool ascii);

  // An empty kind is hidden.
  const Look& of(std::string_view kind, int pose = 0) const;
  // For a row of a table, which has room for six columns and two rows.
  const Look& thumbnail_of(std::string_view kind, int pose = 0) const;

  TerminalColor color(Shade shade) const { return palette_.at(shade); }
  // The nearest of the shades that a sky may have.
  Shade sky_shade(Color color) const;

 private:
  std::map<std::string_view, std::vector<Look>> looks_;
  std::map<std::string_view, Look> thumbnails_;
  std::map<Shade, TerminalColor> palette_;
  std::string sky_shades_;
};

}  // namespace hopline::client::terminal
