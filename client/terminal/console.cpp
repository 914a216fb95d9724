#include "client/terminal/console.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <langinfo.h>
#include <openssl/evp.h>
#include <unistd.h>

#include <clocale>
#include <csignal>

#include "common/net/loop.hpp"
#include "common/system/files.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

// Esc is a key of its own, and also how other keys' codes begin.
constexpr int escape_patience_ms = 30;

volatile std::sig_atomic_t hung_up = 0;
volatile std::sig_atomic_t suspension_asked = 0;

void note_signal(int number) { (number == SIGTSTP ? suspension_asked : hung_up) = 1; }

// The program is lost anyway, so it is worth a call that is not safe in a handler.
void restore_and_die(int number) {
  endwin();
  static_cast<void>(std::raise(number));
}

void handle_signals(std::initializer_list<int> numbers, void (*handler)(int), unsigned flags = 0) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(flags);
  for (const int number : numbers) sigaction(number, &action, nullptr);
}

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
  if (letter == '\b' || letter == 0x7f) return {Key::erase};
  if (letter == 0x1b) return {Key::back};
  return {.text = letter < ' ' ? "" : utf8_of(letter)};
}

}  // namespace

Console::Console() {
  static_cast<void>(std::setlocale(LC_CTYPE, ""));  // NOLINT(concurrency-mt-unsafe): no thread runs yet
  unicode_ = nl_langinfo(CODESET) == std::string_view("UTF-8");  // NOLINT(concurrency-mt-unsafe)
  if (!is_at_a_terminal()) throw std::runtime_error("--terminal needs a terminal; over SSH, use ssh -t");
  handle_signals({SIGHUP, SIGQUIT, SIGTSTP}, note_signal);
  if (!newterm(nullptr, stdout, stdin) || !tigetstr("cup")) {
    endwin();
    throw std::runtime_error(
        fmt::format("the terminal type \"{}\" cannot place its cursor; set TERM, say to xterm",
                    clean_text(variable("TERM"), 40)));
  }
  handle_signals({SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL}, restore_and_die, SA_RESETHAND);
  silence_logs();
  cbreak();
  noecho();
  keypad(stdscr, true);
  curs_set(0);
  set_escdelay(escape_patience_ms);
  mousemask(BUTTON1_PRESSED, nullptr);
  mouseinterval(0);
  if (variable("NO_COLOR").empty() && has_colors() && start_color() == OK) colors_ = COLORS;
}

Console::~Console() {
  handle_signals({SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTSTP}, SIG_DFL);
  endwin();
  restore_logs();
}

// Sound libraries write there too. A log that goes to a file is left alone.
void Console::silence_logs() {
  if (isatty(STDERR_FILENO) == 0) return;
  saved_stderr_ = dup(STDERR_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

void Console::restore_logs() {
  if (saved_stderr_ < 0) return;
  dup2(saved_stderr_, STDERR_FILENO);
  close(std::exchange(saved_stderr_, -1));
}

bool Console::is_large_enough() { return COLS >= grid_columns && LINES >= grid_rows; }
bool Console::has_hung_up() { return hung_up != 0 || !is_at_a_terminal(); }
bool Console::wants_suspending() { return suspension_asked != 0; }

void Console::suspend() {
  suspension_asked = 0;
  endwin();
  restore_logs();
  static_cast<void>(std::raise(SIGSTOP));
  silence_logs();
}

std::optional<Stroke> Console::read(Time deadline) {
  wtimeout(stdscr, std::max(0, milliseconds_in(deadline - monotonic_now())));
  wint_t code = 0;
  const int kind = wget_wch(stdscr, &code);
  if (kind == ERR) return std::nullopt;
  if (kind != KEY_CODE_YES) return stroke_of_letter(code);
  MEVENT mouse{};
  if (code != KEY_MOUSE || getmouse(&mouse) != OK || (mouse.bstate & BUTTON1_PRESSED) == 0)
    return Stroke{key_of_code(code)};
  return Stroke{.click = Area{mouse.x - grid_area().x, mouse.y - grid_area().y}};
}

// With eight colours two shades may fall together, and a letter must never vanish into its paper.
short Console::pair_for(Pen pen, const Looks& looks) {
  if (colors_ < 8) return 0;
  const auto number = [&](Shade shade) {
    return colors_ >= 256 ? looks.color(shade).of_256 : looks.color(shade).of_8;
  };
  const short paper = number(pen.paper);
  const short contrast = paper == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK;
  const short ink = colors_ < 256 && number(pen.ink) == paper ? contrast : number(pen.ink);
  const auto [entry, is_new] = pairs_.try_emplace({ink, paper}, static_cast<short>(pairs_.size() + 1));
  if (is_new) init_pair(entry->second, ink, paper);
  return entry->second;
}

// ncurses sends only what has changed, which is what keeps the picture from flickering.
void Console::show(const Grid& grid, const Looks& looks) {
  werase(stdscr);
  if (!is_large_enough()) {
    mvwaddstr(stdscr, 0, 0,
              fmt::format("This terminal is too small: {} by {}. Hopline needs {} by {}.", COLS, LINES,
                          grid_columns, grid_rows)
                  .c_str());
  }
  for (int y = 0; is_large_enough() && y < grid_rows; ++y) {
    for (int x = 0; x < grid_columns; ++x) {
      const Cell& cell = grid.at(x, y);
      if (cell.letters[0] == 0) continue;
      cchar_t letter{};
      setcchar(&letter, cell.letters.data(), cell.pen.stands_out && !has_color() ? A_REVERSE : A_NORMAL,
               pair_for(cell.pen, looks), nullptr);
      mvwadd_wch(stdscr, grid_area().y + y, grid_area().x + x, &letter);
    }
  }
  wrefresh(stdscr);
}

// OSC 52, which reaches the clipboard of the user's own machine even over SSH.
void Console::copy(const std::string& text) {
  std::string encoded(4 * (text.size() / 3 + 1) + 1, '\0');
  const int size =
      EVP_EncodeBlock(reinterpret_cast<unsigned char*>(encoded.data()),
                      reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
  encoded.resize(static_cast<std::size_t>(size));
  fmt::print(stdout, "\x1b]52;c;{}\a", encoded);
  static_cast<void>(std::fflush(stdout));
}

bool is_the_only_choice() {
  return (variable("DISPLAY") + variable("WAYLAND_DISPLAY") + variable("SDL_VIDEODRIVER")).empty() &&
         is_at_a_terminal();
}

}  // namespace hopline::client::terminal
