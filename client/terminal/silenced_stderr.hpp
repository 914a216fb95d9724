// While this lives, logs and the sound libraries cannot write over the picture. A log that goes to a file is
// left alone.
#pragma once

namespace hopline::client::terminal {

class SilencedStderr {
 public:
  SilencedStderr();
  ~SilencedStderr();
  SilencedStderr(const SilencedStderr&) = delete;
  SilencedStderr& operator=(const SilencedStderr&) = delete;

 private:
  int saved_descriptor_ = -1;
};

}  // namespace hopline::client::terminal
