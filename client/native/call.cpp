#include "client/native/call.hpp"

#include <boost/asio/error.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <openssl/ssl.h>
#include <openssl/ssl3.h>
#include <openssl/tls1.h>

#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "client/native/dial_failure.hpp"
#include "client/native/greeting.hpp"
#include "common/codec/bytes.hpp"
#include "common/http/websocket.hpp"
#include "common/net/asio.hpp"
#include "common/net/carrier.hpp"
#include "common/net/identity.hpp"
#include "common/net/loop.hpp"
#include "common/net/queued_stream.hpp"
#include "common/net/stream_socket.hpp"
#include "common/net/tls.hpp"
#include "common/protocol/frames.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// For TCP to connect, and as much again for the handshake.
constexpr Duration step_patience = 5s;
constexpr std::size_t most_bytes_waiting = 4 * largest_server_frame;

DialFault fault_of_connect(const ErrorCode& error, const asio::ip::address& to) {
  const bool lacks_scope = to.is_v6() && to.to_v6().is_link_local() && to.to_v6().scope_id() == 0;
  if (lacks_scope) return DialFault::no_scope;

  switch (static_cast<std::errc>(error.default_error_condition().value())) {
    case std::errc::connection_refused: return DialFault::refused;
    case std::errc::connection_reset: return DialFault::closed_at_once;
    case std::errc::timed_out: return DialFault::timed_out;
    case std::errc::host_unreachable: return DialFault::host_unreachable;
    case std::errc::operation_not_permitted:
    case std::errc::permission_denied: return DialFault::forbidden;
    case std::errc::network_down:
    case std::errc::network_unreachable:
    case std::errc::address_not_available:
    case std::errc::address_family_not_supported:
      return to.is_v6() ? DialFault::no_ipv6_route : DialFault::no_route;
    default: return DialFault::system;
  }
}

DialFault fault_of_handshake(std::string_view opening) {
  if (opening.empty()) return DialFault::closed_at_once;
  if (opening.starts_with("HTTP/")) return DialFault::web_server;

  const bool is_tls = opening.front() == SSL3_RT_HANDSHAKE || opening.front() == SSL3_RT_ALERT;
  return is_tls ? DialFault::other_tls : DialFault::not_tls;
}

DialFault fault_of_web_handshake(const SSL* ssl) {
  const bool has_failed_tls = ssl != nullptr && SSL_is_init_finished(ssl) == 0;
  return has_failed_tls ? DialFault::no_https : DialFault::no_websocket;
}

}  // namespace

Call::Call(asio::io_context& context, asio::ip::tcp::endpoint to, std::string server_name, Greeting greeting)
    : to_(std::move(to)),
      server_name_(std::move(server_name)),
      greeting_(std::move(greeting)),
      socket_(context),
      patience_(context) {}

void Call::dial() {
  start_timer();
  socket_.async_connect(to_,
                        [self = shared_from_this()](const ErrorCode& error) { self->on_connected(error); });
}

void Call::hang_up() {
  hung_up_ = true;
  patience_.cancel();

  ErrorCode ignored;
  socket_.close(ignored);
  if (stream_) stream_->close();
}

void Call::on_connected(const ErrorCode& error) {
  if (hung_up_) return;
  if (error) {
    fail(fault_of_connect(error, to_.address()), error);
    return;
  }

  start_timer();
  start_stream();
}

void Call::start_stream() {
  auto socket = std::make_unique<StreamSocket>(std::move(socket_));
  if (greeting_.has_tls) start_tls(*socket);

  if (greeting_.websocket_path.empty()) {
    stream_ = std::make_shared<QueuedStream>(std::make_unique<Carrier>(std::move(socket)));
  } else {
    stream_ = std::make_shared<QueuedStream>(
        websocket_asking(std::move(socket), greeting_.web_host, greeting_.websocket_path));
  }

  // The stream calls none of these after `hang_up`, so they need not keep this alive.
  stream_->start({.opened = [this] { on_secured(); },
                  .received = [this](ByteView bytes) { on_received(bytes); },
                  .ended = [this](const ErrorCode& error) { on_ended(error); }});
}

void Call::start_tls(StreamSocket& socket) {
  socket.start_tls(client_tls(), StreamSocket::Side::client);

  SSL* const ssl = socket.ssl();
  if (!server_name_.empty())
    SSL_ctrl(ssl, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, server_name_.data());
  if (greeting_.is_for_http) ask_for_http(ssl);
}

void Call::on_secured() {
  secured_ = true;
  patience_.cancel();

  const SSL* const ssl = stream_->socket().ssl();
  arrivals_.fingerprint = ssl ? fingerprint_of(SSL_get0_peer_certificate(ssl)) : "";
}

void Call::on_received(ByteView bytes) {
  has_heard_ = true;
  arrivals_.stream.insert(arrivals_.stream.end(), bytes.begin(), bytes.end());
  if (arrivals_.stream.size() <= most_bytes_waiting) return;

  arrivals_.ended = tr("It sends more than any match needs.");
  hang_up();
}

void Call::on_ended(const ErrorCode& error) {
  if (!secured_) {
    StreamSocket& socket = stream_->socket();
    fail(greeting_.is_for_http ? fault_of_web_handshake(socket.ssl()) : fault_of_handshake(socket.opening()),
         error);
  } else if (!has_heard_ && !greeting_.is_for_http) {
    arrivals_.ended =
        tr("It speaks TLS, but hung up without a word. It may be a proxy with no server behind it.");
  } else {
    arrivals_.ended = tr("The connection was closed.");
  }
}

void Call::start_timer() {
  patience_.expires_after(step_patience);
  patience_.async_wait([self = shared_from_this()](const ErrorCode& /*error*/) { self->on_timer(); });
}

void Call::on_timer() {
  if (secured_ || hung_up_) return;
  if (monotonic_now() < patience_.expiry()) return;  // the next step has begun

  fail(stream_ ? DialFault::silent : DialFault::timed_out);
}

void Call::fail(DialFault fault, const ErrorCode& error) {
  failure_ = {fault, error};
  hang_up();
}

}  // namespace hopline::client
