// The server's log: plain or JSON lines on standard error, written by a thread so that no tick waits for it.
#pragma once

namespace hopline::server {

class Logging {
 public:
  explicit Logging(bool json);
  // Writes out what is waiting.
  ~Logging();
  Logging(const Logging&) = delete;
  Logging& operator=(const Logging&) = delete;
};

}  // namespace hopline::server
