#include "client/terminal/silenced_stderr.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace hopline::client::terminal {

SilencedStderr::SilencedStderr() {
  if (isatty(STDERR_FILENO) == 0) return;

  saved_descriptor_ = dup(STDERR_FILENO);

  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

SilencedStderr::~SilencedStderr() {
  if (saved_descriptor_ < 0) return;

  dup2(saved_descriptor_, STDERR_FILENO);
  close(saved_descriptor_);
}

}  // namespace hopline::client::terminal
