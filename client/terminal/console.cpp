#include "client/terminal/console.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "client/terminal/grid.hpp"
#include "client/terminal/looks.hpp"
#include "client/ui/keys.hpp"
#include "common/sim/units.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <fmt/format.h>
#include <langinfo.h>
#include <openssl/evp.h>
#include <unistd.h>

#include <clocale>

#include "client/terminal/signals.hpp"
#include "common/net/loop.hpp"
#include "common/system/files.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

// Esc is a key of its own, and also how other keys' codes begin.
constexpr int escape_patience_ms = 30;

constexpr wint_t escape_code = 0x1b;
constexpr wint_t delete_code = 0x7f;

bool is_at_a_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

Area grid_area() { return {(COLS - grid_columns) / 2, (LINES - grid_rows) / 2, grid_columns, grid_rows}; }

std::optional<Key> key_of_code(wint_t code) {
  switch (code) {
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_ENTER: return Key::confirm;
    case KEY_BACKSPACE: return Key::erase;
    case KEY_F(3): return Key::net_graph;
    default: return std::nullopt;
  }
}

Stroke stroke_of_letter(wint_t letter) {
  if (letter == '\n' || letter == '\r') return {Key::confirm};
  if (letter == '\b' || letter == delete_code) return {Key::erase};
  if (letter == escape_code) return {Key::back};
  if (letter < ' ') return {};
  return {.text = utf8_of(letter)};
}

Stroke stroke_of_mouse() {
  MEVENT event{};
  const int status = getmouse(&event);
  if (status != OK) return {};
  if ((event.bstate & BUTTON1_PRESSED) == 0) return {};

  return {.click = Area{event.x - grid_area().x, event.y - grid_area().y}};
}

void start_curses() {
  const SCREEN* screen = newterm(nullptr, stdout, stdin);
  const bool can_place_cursor = screen != nullptr && tigetstr("cup") != nullptr;
  if (can_place_cursor) return;

  endwin();
  throw std::runtime_error(
      fmt::format("the terminal type \"{}\" cannot place its cursor; set TERM, say to xterm",
                  clean_text(variable("TERM"), 40)));
}

// Each key and click as it comes, with no echo and no cursor.
void set_up_input() {
  cbreak();
  noecho();
  curs_set(0);

  keypad(stdscr, true);
  set_escdelay(escape_patience_ms);

  mousemask(BUTTON1_PRESSED, nullptr);
  mouseinterval(0);
}

// Returns how many there are to use.
int start_colors() {
  if (!variable("NO_COLOR").empty()) return 0;
  if (!has_colors()) return 0;

  return start_color() == OK ? COLORS : 0;
}

void show_too_small() {
  const Text complaint =
      tr("This terminal is too small: {columns} by {rows}. Hopline needs {least_columns} by {least_rows}.",
         {{"columns", COLS}, {"rows", LINES}, {"least_columns", grid_columns}, {"least_rows", grid_rows}});
  mvwaddstr(stdscr, 0, 0, complaint.str().c_str());
}

std::string in_base64(const std::string& bytes) {
  // Four letters for each three bytes or fewer, and a closing 0.
  std::string encoded(4 * (bytes.size() / 3 + 1) + 1, '\0');
  const int size =
      EVP_EncodeBlock(reinterpret_cast<unsigned char*>(encoded.data()),
                      reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()));

  encoded.resize(static_cast<std::size_t>(size));
  return encoded;
}

}  // namespace

Console::Console() {
  static_cast<void>(std::setlocale(LC_CTYPE, ""));  // NOLINT(concurrency-mt-unsafe): no thread runs yet
  unicode_ = nl_langinfo(CODESET) == std::string_view("UTF-8");  // NOLINT(concurrency-mt-unsafe)
  if (!is_at_a_terminal()) throw std::runtime_error("--terminal needs a terminal; over SSH, use ssh -t");

  // These come first, or ncurses would install handlers of its own.
  signals::note_interruptions();
  start_curses();
  signals::restore_on_crash([] { endwin(); });
  silenced_stderr_.emplace();

  set_up_input();
  colors_ = start_colors();
}

Console::~Console() {
  signals::release();
  endwin();
}

bool Console::is_large_enough() { return COLS >= grid_columns && LINES >= grid_rows; }
bool Console::has_hung_up() { return signals::was_hung_up() || !is_at_a_terminal(); }
bool Console::wants_suspending() { return signals::was_asked_to_suspend(); }

// The next refresh takes the terminal over again.
void Console::suspend() {
  endwin();
  silenced_stderr_.reset();

  signals::suspend();
  silenced_stderr_.emplace();
}

std::optional<Stroke> Console::read(Time deadline) {
  wtimeout(stdscr, std::max(0, milliseconds_in(deadline - monotonic_now())));
  wint_t code = 0;
  const int kind = wget_wch(stdscr, &code);

  if (kind == ERR) return std::nullopt;
  if (kind != KEY_CODE_YES) return stroke_of_letter(code);
  if (code == KEY_MOUSE) return stroke_of_mouse();
  return Stroke{key_of_code(code)};
}

// ncurses sends only what has changed, which is what keeps the picture from flickering.
void Console::show(const Grid& grid, const Looks& looks) {
  werase(stdscr);

  if (is_large_enough()) {
    show_grid(grid, looks);
  } else {
    show_too_small();
  }

  wrefresh(stdscr);
}

void Console::show_grid(const Grid& grid, const Looks& looks) {
  const Area area = grid_area();

  for (int y = 0; y < grid_rows; ++y) {
    for (int x = 0; x < grid_columns; ++x) {
      const Cell& cell = grid.at(x, y);
      if (cell.is_right_half()) continue;

      const attr_t style = cell.pen.stands_out && !has_color() ? A_REVERSE : A_NORMAL;
      cchar_t letter{};
      setcchar(&letter, cell.letters.data(), style, color_pair(cell.pen, looks), nullptr);
      mvwadd_wch(stdscr, area.y + y, area.x + x, &letter);
    }
  }
}

short Console::color_pair(Pen pen, const Looks& looks) {
  if (colors_ < 8) return 0;

  const bool has_256 = colors_ >= 256;
  const short paper = has_256 ? looks.color(pen.paper).of_256 : looks.color(pen.paper).of_8;
  short ink = has_256 ? looks.color(pen.ink).of_256 : looks.color(pen.ink).of_8;

  // With eight colours two shades may fall together, and a letter must never vanish into its paper.
  if (!has_256 && ink == paper) ink = paper == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK;

  const auto next_number = static_cast<short>(color_pairs_.size() + 1);
  const auto [entry, is_new] = color_pairs_.try_emplace({ink, paper}, next_number);
  if (is_new) init_pair(entry->second, ink, paper);
  return entry->second;
}

// OSC 52, which reaches the clipboard of the user's own machine even over SSH.
void Console::copy(const std::string& text) {
  fmt::print(stdout, "\x1b]52;c;{}\a", in_base64(text));
  static_cast<void>(std::fflush(stdout));
}

bool is_the_only_choice() {
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}) {
    if (!variable(name).empty()) return false;
  }
  return is_at_a_terminal();
}

}  // namespace hopline::client::terminal
