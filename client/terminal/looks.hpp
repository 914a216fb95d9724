// How each kind of sprite looks in a terminal. It is all data: assets/terminal/common.toml explains it.
#pragma once

#include <filesystem>
#include <map>

#include "client/terminal/grid.hpp"

namespace hopline::client::terminal {

struct Look {
  std::vector<std::vector<Cell>> rows;  // none, if it is hidden

  float foot = 0;  // if not 0, it stands this far below its sprite's middle

  int width() const { return rows.empty() ? 0 : static_cast<int>(rows[0].size()); }
  int height() const { return static_cast<int>(rows.size()); }

  // Its last so many columns.
  Look front(int columns) const;
  void stamp(Grid& grid, int left, int top, bool mirrored = false, bool stands_out = false) const;
};

struct TerminalColor {
  short of_256 = 0;
  short of_8 = 0;
};

class Looks {
 public:
  // Throws, naming the kind, unless every sprite of this release has a sound look.
  Looks(const std::filesystem::path& folder, bool ascii);

  // An empty kind is hidden.
  const Look& of(std::string_view kind, int pose = 0) const;
  TerminalColor color(Shade shade) const { return palette_.at(shade); }

 private:
  std::map<std::string_view, std::vector<Look>> looks_;
  std::map<Shade, TerminalColor> palette_;
};

}  // namespace hopline::client::terminal
