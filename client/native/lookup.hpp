// Finds a host's addresses without holding anything up. Only files that use Asio include this.
#pragma once

#include <boost/asio/ip/tcp.hpp>

#include <future>
#include <optional>
#include <vector>

#include "client/native/dial_failure.hpp"
#include "common/net/asio.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

struct Lookup {
  std::vector<asio::ip::tcp::endpoint> endpoints;  // best first, with IPv6 and IPv4 in turns
  std::optional<DialFailure> failure;              // if there are none
  bool is_name = false;                            // rather than an IP address
};

// An IP address is ready at once. The system cannot cancel the lookup of a name, so each has a thread of its
// own that nobody waits for: not another lookup, not whoever drops the future, and not the program's exit.
std::future<Lookup> look_up(const Address& address);

}  // namespace hopline::client
