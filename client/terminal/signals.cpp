#include "client/terminal/signals.hpp"

#include <array>
#include <csignal>
#include <span>

namespace hopline::client::terminal::signals {
namespace {

constexpr std::array crashes{SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};

volatile std::sig_atomic_t asked_to_quit = 0;
volatile std::sig_atomic_t asked_to_suspend = 0;
void (*before_crash)() = nullptr;

void on_quit(int /*number*/) { asked_to_quit = 1; }
void on_suspend(int /*number*/) { asked_to_suspend = 1; }

// The program is lost anyway, so it is worth a call that is not safe in a handler.
void on_crash(int number) {
  before_crash();
  static_cast<void>(std::raise(number));
}

void set_handler(std::span<const int> numbers, void (*handler)(int), unsigned flags = 0) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(flags);

  for (const int number : numbers) sigaction(number, &action, nullptr);
}

}  // namespace

void note_interruptions() {
  set_handler(std::array{SIGQUIT}, on_quit);
  set_handler(std::array{SIGTSTP}, on_suspend);
}

void restore_on_crash(void (*restore_terminal)()) {
  before_crash = restore_terminal;
  set_handler(crashes, on_crash, SA_RESETHAND);
}

void release() {
  set_handler(crashes, SIG_DFL);
  set_handler(std::array{SIGTSTP}, SIG_DFL);
}

bool was_asked_to_quit() { return asked_to_quit != 0; }
bool was_asked_to_suspend() { return asked_to_suspend != 0; }

void suspend() {
  asked_to_suspend = 0;
  static_cast<void>(std::raise(SIGSTOP));
}

}  // namespace hopline::client::terminal::signals
