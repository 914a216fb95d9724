// Lets work that is interrupted by Ctrl+C, SIGTERM or SIGHUP tidy up before the signal ends the program.
#pragma once

#include <signal.h>

namespace hopline::server {

// The signals wait for as long as one lives. For a program with one thread.
class HeldSignals {
 public:
  HeldSignals();
  ~HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

  static bool is_one_waiting();
  static void throw_if_one_waits();

 private:
  sigset_t mask_before_{};
};

}  // namespace hopline::server
