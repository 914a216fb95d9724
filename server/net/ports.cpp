#include "server/net/ports.hpp"

#include <fmt/format.h>

#include <asio/io_context.hpp>
#include <asio/ip/v6_only.hpp>

namespace hopline::server {
namespace {

// The system picks a free TCP port, whose number may be taken for UDP.
constexpr int free_port_tries = 20;

asio::ip::address address_to_bind(asio::io_context& context, const std::string& bind) {
  std::error_code error;
  if (bind.empty()) {
    asio::ip::udp::socket(context).open(asio::ip::udp::v6(), error);
    return error ? asio::ip::address(asio::ip::address_v4::any()) : asio::ip::address_v6::any();
  }
  const auto found =
      asio::ip::tcp::resolver(context).resolve(bind, "0", asio::ip::resolver_base::passive, error);
  if (error)
    throw std::runtime_error(fmt::format("cannot listen on \"{}\": it is no address; see --bind", bind));
  return found.begin()->endpoint().address();
}

template <class Socket>
std::error_code bind_socket(Socket& socket, const typename Socket::endpoint_type& endpoint) {
  std::error_code error;
  socket.open(endpoint.protocol(), error);
  if (!error && endpoint.address().is_v6()) socket.set_option(asio::ip::v6_only(false), error);
  // A restarted server need not wait for its old connections to time out.
  if (!error && std::is_same_v<Socket, asio::ip::tcp::acceptor>) {
    socket.set_option(asio::socket_base::reuse_address(true), error);
  }
  if (!error) socket.bind(endpoint, error);
  return error;
}

std::runtime_error listen_error(std::string_view protocol, std::uint16_t port, const std::error_code& error) {
  const bool in_use = error == asio::error::address_in_use;
  const bool about_port = in_use || error == asio::error::access_denied;
  return std::runtime_error(fmt::format("cannot listen on {} port {}: {}; choose another {}", protocol, port,
                                        in_use ? "already in use" : error.message(),
                                        about_port ? "with --port" : "address with --bind"));
}

}  // namespace

Ports open_ports(Loop& loop, const std::string& bind, std::uint16_t port) {
  const asio::ip::address address = address_to_bind(loop.context(), bind);
  for (int tries = port == 0 ? free_port_tries : 1;; --tries) {
    Ports ports{asio::ip::tcp::acceptor(loop.context()), asio::ip::udp::socket(loop.dormant_context())};
    std::error_code error = bind_socket(ports.tcp, {address, port});
    if (!error) ports.tcp.listen(asio::socket_base::max_listen_connections, error);
    if (error) throw listen_error("TCP", port, error);
    error = bind_socket(ports.udp, {address, ports.tcp.local_endpoint().port()});
    if (!error) return ports;
    if (tries == 1) throw listen_error("UDP", port, error);
  }
}

}  // namespace hopline::server
