#include "common/net/loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>

#include <csignal>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "common/net/asio.hpp"
#include "common/sim/units.hpp"

namespace hopline {

struct Loop::Parts {
  asio::io_context context{1};
  // Keeps `run_until` waiting when nothing is pending.
  asio::executor_work_guard<asio::io_context::executor_type> guard = asio::make_work_guard(context);
  std::optional<asio::signal_set> signals;
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}
Loop::~Loop() = default;

void Loop::poll() { parts_->context.poll(); }

void Loop::run_until(Time deadline) {
  // Once at least, so that sockets are served even when every tick is late.
  if (monotonic_now() >= deadline) parts_->context.poll_one();

  std::size_t handlers_run = 0;
  do {
    handlers_run = parts_->context.run_one_until(deadline);
  } while (handlers_run > 0);
}

void Loop::finish(Duration patience) {
  // These two would be pending for ever.
  parts_->guard.reset();
  parts_->signals.reset();

  parts_->context.run_for(patience);
}

void Loop::on_stop_signal(std::function<void()> handler) {
  if (!parts_->signals) parts_->signals.emplace(parts_->context, SIGINT, SIGTERM);

  parts_->signals->async_wait([this, handler = std::move(handler)](const ErrorCode& error, int) {
    if (error) return;
    if (!parts_->signals) return;  // the loop is finishing

    handler();
    on_stop_signal(handler);
  });
}

asio::io_context& Loop::context() { return parts_->context; }

}  // namespace hopline
