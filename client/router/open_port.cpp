#include "client/router/open_port.hpp"

#include <cstdint>
#include <optional>

#include "client/platform/servers.hpp"
#include "client/router/home_router.hpp"
#include "common/net/interfaces.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/endpoint.hpp"

namespace hopline::client {
namespace {

// Someone else in the house may be hosting on the same port.
constexpr int ports_tried = 5;

// Some routers hide an address that is private, or give zeros for it.
bool is_public(const std::optional<Ip>& address) {
  return address && *address != Ip::v4(0, 0, 0, 0) && !address->is_private();
}

}  // namespace

Opening OpenPort::ask() {
  const std::optional<Ip> address = router_->outer_address();
  if (!is_public(address)) return {Opening::State::second_nat};

  for (int step = 0; step < ports_tried; ++step) {
    const auto outer_port = static_cast<std::uint16_t>(outer_port_ + step);
    const bool is_granted = outer_port != 0 && take(outer_port);
    if (is_granted) return {Opening::State::open, Address{to_text(*address), outer_port}.server()};
  }
  return {Opening::State::refused};
}

// Both or neither. A port that was refused may be another computer's, so it is never removed.
bool OpenPort::take(std::uint16_t outer_port) {
  const Forwarding tcp{false, outer_port, port_};
  const Forwarding udp{true, outer_port, port_};

  const bool has_tcp = router_->add(tcp, lease_);
  is_granted_ = has_tcp && router_->add(udp, lease_);
  if (has_tcp && !is_granted_) router_->remove(tcp);

  if (is_granted_) outer_port_ = outer_port;
  return is_granted_;
}

void OpenPort::give_back() {
  if (!is_granted_) return;

  router_->remove({false, outer_port_, port_});
  router_->remove({true, outer_port_, port_});
}

}  // namespace hopline::client
