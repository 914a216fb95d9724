// The terminal itself, through ncurses. However the program ends or stops, it is left as it was found.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/looks.hpp"
#include "client/terminal/silenced_stderr.hpp"
#include "client/terminal/stroke_decoder.hpp"
#include "common/sim/units.hpp"

namespace hopline::client::terminal {

class Console {
 public:
  // Throws unless standard input and output are a terminal that can place its cursor.
  Console();
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  bool is_unicode() const { return charset_ == "UTF-8"; }
  bool has_color() const { return colors_ > 0; }
  static bool is_large_enough();
  static bool has_hung_up();

  // Waits for input until then. A click is given by its place on the grid.
  std::vector<Stroke> read(Time deadline);
  void show(const Grid& grid, const Looks& looks);
  static void copy(const std::string& text);

  // Ctrl+Z. `suspend` returns once the shell has brought the game back.
  static bool wants_suspending();
  void suspend();

 private:
  void show_grid(const Grid& grid, const Looks& looks);
  short color_pair(Pen pen, const Looks& looks);

  std::string charset_;  // the locale's
  StrokeDecoder decoder_;
  int colors_ = 0;
  std::map<std::pair<short, short>, short> color_pairs_;  // ncurses' number for each ink and paper
  std::optional<SilencedStderr> silenced_stderr_;
};

// With no display, but a terminal at hand.
bool is_the_only_choice();

}  // namespace hopline::client::terminal
