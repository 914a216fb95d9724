// An event loop, for code that should not pay for including Asio.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "common/net/asio.hpp"
#include "common/sim/units.hpp"

namespace hopline {

class Loop {
 public:
  Loop();
  ~Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  // Runs what is ready.
  void poll();
  // Looks at the clock after every handler, so that a crowd of them cannot make a tick late.
  void run_until(Time deadline);
  // Runs until nothing is pending, but for no longer than `patience`.
  void finish(Duration patience);

  // Calls `handler` from the loop on each SIGINT or SIGTERM.
  void on_stop_signal(std::function<void()> handler);

  asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

inline Time monotonic_now() { return std::chrono::steady_clock::now(); }

}  // namespace hopline
