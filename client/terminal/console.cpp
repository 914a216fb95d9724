#include "client/terminal/console.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/hang_up.hpp"
#include "client/terminal/grid.hpp"
#include "client/terminal/looks.hpp"
#include "client/terminal/stroke_decoder.hpp"
#include "common/sim/units.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <fmt/format.h>
#include <langinfo.h>
#include <openssl/evp.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>

#include "client/terminal/signals.hpp"
#include "common/net/loop.hpp"
#include "common/system/files.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

// The terminal then marks pasted text, so that it is not taken for keys.
constexpr std::string_view bracketed_paste_on = "\x1b[?2004h";
constexpr std::string_view bracketed_paste_off = "\x1b[?2004l";

// A flood of input must not hold up the frames.
constexpr int most_bytes_a_frame = 4096;

bool is_at_a_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

Area grid_area() { return {(COLS - grid_columns) / 2, (LINES - grid_rows) / 2, grid_columns, grid_rows}; }

void send_to_terminal(std::string_view sequence) {
  static_cast<void>(std::fwrite(sequence.data(), 1, sequence.size(), stdout));
  static_cast<void>(std::fflush(stdout));
}

// Only for characters: numbers are read and written alike everywhere. Returns the name of its character set.
std::string adopt_locale() {
  static_cast<void>(std::setlocale(LC_CTYPE, ""));  // NOLINT(concurrency-mt-unsafe): no thread reads it yet
  return nl_langinfo(CODESET);                      // NOLINT(concurrency-mt-unsafe)
}

// A terminal under the C locale, as in a container or over SSH, nearly always sends UTF-8.
StrokeDecoder::Encoding input_encoding(std::string_view charset) {
  const bool is_utf8 = charset == "UTF-8" || charset == "ANSI_X3.4-1968";
  return is_utf8 ? StrokeDecoder::Encoding::utf8 : StrokeDecoder::Encoding::of_locale;
}

// The Linux console's mouse comes by way of ncurses, not as bytes.
Stroke stroke_of_console_mouse() {
  MEVENT event{};
  const int status = getmouse(&event);
  if (status != OK) return {};
  if ((event.bstate & BUTTON1_PRESSED) == 0) return {};

  return {.click = Area{event.x, event.y}};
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

// Ctrl+S, which is next to the keys for playing, would freeze the game.
void turn_off_flow_control() {
  termios modes{};
  const int status = tcgetattr(STDIN_FILENO, &modes);
  if (status != 0) return;

  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
}

// Each byte as it comes, with no echo and no cursor.
void set_up_input() {
  cbreak();
  noecho();
  curs_set(0);
  turn_off_flow_control();

  mousemask(BUTTON1_PRESSED, nullptr);
  mouseinterval(0);
  send_to_terminal(bracketed_paste_on);
}

void give_back_terminal() {
  if (isendwin()) return;

  send_to_terminal(bracketed_paste_off);
  endwin();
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

Console::Console() : charset_(adopt_locale()), decoder_(input_encoding(charset_)) {
  if (!is_at_a_terminal()) throw std::runtime_error("--terminal needs a terminal; over SSH, use ssh -t");

  // These come first, or ncurses would install handlers of its own.
  note_hang_ups();
  signals::note_interruptions();
  start_curses();
  signals::restore_on_crash(give_back_terminal);
  silenced_stderr_.emplace();

  set_up_input();
  colors_ = start_colors();
}

Console::~Console() {
  signals::release();
  give_back_terminal();
}

bool Console::is_large_enough() { return COLS >= grid_columns && LINES >= grid_rows; }
bool Console::has_hung_up() { return was_hung_up() || signals::was_asked_to_quit() || !is_at_a_terminal(); }
bool Console::wants_suspending() { return signals::was_asked_to_suspend(); }

// The next refresh takes the terminal over again.
void Console::suspend() {
  give_back_terminal();
  silenced_stderr_.reset();

  signals::suspend();
  silenced_stderr_.emplace();
}

// Only the first byte is waited for: a key brings the next frame forward, so that a hop shows at once.
std::vector<Stroke> Console::read(Time deadline) {
  std::vector<Stroke> strokes;
  wtimeout(stdscr, std::max(0, milliseconds_in(deadline - monotonic_now())));

  for (int count = 0; count < most_bytes_a_frame; ++count) {
    const int code = wgetch(stdscr);
    if (code == ERR) break;

    if (code == KEY_MOUSE) strokes.push_back(stroke_of_console_mouse());
    if (code < KEY_MIN) decoder_.feed(static_cast<char>(code), monotonic_now());
    wtimeout(stdscr, 0);
  }
  std::ranges::move(decoder_.take(monotonic_now()), std::back_inserter(strokes));

  for (Stroke& stroke : strokes) {
    if (stroke.click) stroke.click = Area{stroke.click->x - grid_area().x, stroke.click->y - grid_area().y};
  }
  return strokes;
}

// ncurses sends only what has changed, which is what keeps the picture from flickering.
void Console::show(const Grid& grid, const Looks& looks) {
  if (isendwin()) send_to_terminal(bracketed_paste_on);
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
  send_to_terminal(fmt::format("\x1b]52;c;{}\a", in_base64(text)));
}

bool is_the_only_choice() {
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}) {
    if (!variable(name).empty()) return false;
  }
  return is_at_a_terminal();
}

}  // namespace hopline::client::terminal
