// One port of this computer, TCP and UDP, as a router forwards it. Every call may wait seconds.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <utility>

#include "client/platform/servers.hpp"
#include "client/router/home_router.hpp"

namespace hopline::client {

// What it has been granted is given back when it goes.
class OpenPort {
 public:
  // It tries `outer_port` first, and then the next few.
  OpenPort(std::unique_ptr<HomeRouter> router, std::uint16_t port, std::uint16_t outer_port,
           std::chrono::seconds lease)
      : router_(std::move(router)), port_(port), outer_port_(outer_port), lease_(lease) {}
  ~OpenPort() { give_back(); }
  OpenPort(const OpenPort&) = delete;
  OpenPort& operator=(const OpenPort&) = delete;

  // Asking again renews the lease, and notices a new public address.
  Opening ask();
  // The last that was granted, or else the first to be tried.
  std::uint16_t outer_port() const { return outer_port_; }

 private:
  bool take(std::uint16_t outer_port);
  void give_back();

  std::unique_ptr<HomeRouter> router_;
  std::uint16_t port_;
  std::uint16_t outer_port_;
  std::chrono::seconds lease_;
  bool is_granted_ = false;
};

}  // namespace hopline::client
