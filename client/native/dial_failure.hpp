// Why a server could not be reached, and how to say so.
#pragma once

#include <cstdint>
#include <system_error>

#include "common/text/text.hpp"

namespace hopline::client {

// In order of how far the call came. Of a name's several addresses, the one that came furthest says most.
enum class DialFault : std::uint8_t {
  no_such_name,
  bad_ipv6_address,
  no_name_server,
  no_ipv6_route,
  no_route,
  no_scope,
  system,
  forbidden,
  host_unreachable,
  timed_out,
  refused,
  closed_at_once,
  silent,
  web_server,
  not_tls,
  other_tls,
  no_https,
  no_websocket,
};

struct DialFailure {
  DialFault fault = DialFault::system;
  std::error_code error;
};

Text explain(const DialFailure& failure);

}  // namespace hopline::client
