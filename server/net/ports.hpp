// Opens the TCP and UDP sockets that share one port number.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>

#include <cstdint>
#include <optional>
#include <string>

#include "common/net/asio.hpp"
#include "common/net/loop.hpp"

namespace hopline::server {

struct Ports {
  asio::ip::tcp::acceptor tcp;
  asio::ip::udp::socket udp;
};

// An empty `bind` is every address, IPv4 and IPv6; port 0 is any free one. Throws, saying what to do.
// The TCP port is for the loop of `accepting`.
Ports open_ports(asio::io_context& accepting, Loop& loop, const std::string& bind, std::uint16_t port);

// The same for --http-bind and --http-port.
asio::ip::tcp::acceptor open_http_port(asio::io_context& context, const std::string& bind,
                                       std::uint16_t port);

// A socket that is bound to one address hears no broadcasts, and so no searches. This opens one that hears
// those of its network. Nothing if it needs none, or if its network has none.
std::optional<asio::ip::udp::socket> open_for_broadcasts(asio::ip::udp::socket& bound);

}  // namespace hopline::server
