// Converts between Asio's addresses and Hopline's plain ones. Only files that use Asio include this.
#pragma once

#include <boost/asio/ip/udp.hpp>

#include <cstdint>

#include "common/net/asio.hpp"
#include "common/protocol/endpoint.hpp"

namespace hopline {

inline Ip plain(const asio::ip::address& address) {
  if (address.is_v6()) return {address.to_v6().to_bytes()};
  return {make_address_v6(asio::ip::v4_mapped, address.to_v4()).to_bytes()};
}

inline Endpoint plain(const asio::ip::udp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  const auto scope = static_cast<std::uint32_t>(address.is_v6() ? address.to_v6().scope_id() : 0);
  return {plain(address), endpoint.port(), scope};
}

// In the family of the socket that will send to it.
inline asio::ip::udp::endpoint for_socket(const Endpoint& endpoint, bool v6) {
  const asio::ip::address_v6 address(endpoint.ip.bytes, endpoint.scope);
  if (v6) return {address, endpoint.port};
  return {make_address_v4(asio::ip::v4_mapped, address), endpoint.port};
}

}  // namespace hopline
