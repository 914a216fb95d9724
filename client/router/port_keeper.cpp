#include "client/router/port_keeper.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "client/platform/servers.hpp"
#include "client/router/home_router.hpp"
#include "client/router/open_port.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// Often, since a router that restarts forgets the port.
constexpr int renewals_a_lease = 5;
// More often still while it is lost, since guests are shut out meanwhile.
constexpr int retries_a_lease = 40;

}  // namespace

class PortKeeper::Attempt {
 public:
  Attempt(std::uint16_t port, std::chrono::seconds lease) : port_(port), lease_(lease) {}

  Opening opening() const {
    const std::scoped_lock lock(mutex_);
    return opening_;
  }

  // Until it is stopped, unless the first try fails. A router that has once opened the port is waited for.
  void run(const std::stop_token& stop) {
    for (bool was_ever_open = false; !stop.stop_requested(); was_ever_open = true) {
      const Opening latest = renew_or_search(stop);
      const bool is_open = latest.state == Opening::State::open;

      std::unique_lock lock(mutex_);
      opening_ = latest;
      if (!is_open && !was_ever_open) break;

      const Duration interval = Duration(lease_) / (is_open ? renewals_a_lease : retries_a_lease);
      std::condition_variable_any().wait_for(lock, stop, interval, [] { return false; });
    }
    held_.reset();
  }

 private:
  // NAT-PMP goes first, since it answers at once.
  Opening renew_or_search(const std::stop_token& stop) {
    Opening answer = held_ ? held_->ask() : Opening{Opening::State::no_router};
    if (answer.state != Opening::State::open) answer = {Opening::State::no_router};

    // Invites that have gone out name the outer port that it had.
    const std::uint16_t outer_port = held_ ? held_->outer_port() : port_;

    for (const auto find : {find_router_by_nat_pmp, find_router_by_upnp}) {
      if (answer.state == Opening::State::open || stop.stop_requested()) break;

      std::unique_ptr<HomeRouter> router = find();
      if (router) answer = held_.emplace(std::move(router), port_, outer_port, lease_).ask();
    }
    return answer;
  }

  std::uint16_t port_;
  std::chrono::seconds lease_;
  std::optional<OpenPort> held_;

  mutable std::mutex mutex_;
  Opening opening_;
};

void PortKeeper::open(std::uint16_t port) {
  attempt_ = std::make_shared<Attempt>(port, lease_);

  thread_ =
      std::jthread([attempt = attempt_, earlier = std::move(thread_)](const std::stop_token& stop) mutable {
        // That one gives its port back first, since it may be the same.
        earlier = {};
        attempt->run(stop);
      });
}

void PortKeeper::close() {
  attempt_.reset();
  thread_.request_stop();
}

std::optional<Opening> PortKeeper::opening() const {
  return attempt_ ? std::optional(attempt_->opening()) : std::nullopt;
}

}  // namespace hopline::client
