#include "client/native/call.hpp"

#include <asio/error.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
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
#include "common/codec/bytes.hpp"
#include "common/net/loop.hpp"
#include "common/net/tls_stream.hpp"
#include "common/protocol/frames.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// For TCP to connect, and as much again for the handshake.
constexpr Duration step_patience = 5s;
constexpr std::size_t most_bytes_waiting = 4 * largest_server_frame;

// It accepts any certificate. `secure_dial` judges that, before anything is said.
asio::ssl::context& client_context() {
  static asio::ssl::context context = make_tls_context(asio::ssl::context::tls_client);
  return context;
}

DialFault fault_of_connect(const std::error_code& error, const asio::ip::address& to) {
  const bool lacks_scope = to.is_v6() && to.to_v6().is_link_local() && to.to_v6().scope_id() == 0;
  if (lacks_scope) return DialFault::no_scope;

  switch (static_cast<std::errc>(error.value())) {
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

// OpenSSL shows this every record's header, even one that turns out not to be TLS.
void note_opening(int is_sent, int /*version*/, int type, const void* bytes, std::size_t size, SSL* /*ssl*/,
                  void* opening) {
  if (is_sent != 0 || type != SSL3_RT_HEADER) return;

  std::string& first = *static_cast<std::string*>(opening);
  if (first.empty()) first.assign(static_cast<const char*>(bytes), size);
}

}  // namespace

Call::Call(asio::io_context& context, asio::ip::tcp::endpoint to, std::string server_name)
    : to_(std::move(to)), server_name_(std::move(server_name)), socket_(context), patience_(context) {}

void Call::dial() {
  start_timer();
  socket_.async_connect(
      to_, [self = shared_from_this()](const std::error_code& error) { self->on_connected(error); });
}

void Call::hang_up() {
  hung_up_ = true;
  patience_.cancel();

  std::error_code ignored;
  socket_.close(ignored);
  if (!stream_) return;

  // The stream may outlive this.
  SSL_set_msg_callback(stream_->ssl(), nullptr);
  stream_->close();
}

void Call::on_connected(const std::error_code& error) {
  if (hung_up_) return;
  if (error) {
    fail(fault_of_connect(error, to_.address()), error);
    return;
  }

  start_timer();
  start_tls();
}

void Call::start_tls() {
  stream_ = std::make_shared<TlsStream>(std::move(socket_), client_context());

  SSL* const ssl = stream_->ssl();
  if (!server_name_.empty())
    SSL_ctrl(ssl, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, server_name_.data());
  SSL_set_msg_callback(ssl, note_opening);
  SSL_set_msg_callback_arg(ssl, &opening_);

  // The stream calls none of these after `hang_up`, so they need not keep this alive.
  stream_->start(asio::ssl::stream_base::client,
                 {.secured = [this](const std::string& fingerprint) { on_secured(fingerprint); },
                  .received = [this](ByteView bytes) { on_received(bytes); },
                  .ended = [this](const std::error_code& error) { on_ended(error); }});
}

void Call::on_secured(const std::string& fingerprint) {
  secured_ = true;
  patience_.cancel();
  arrivals_.fingerprint = fingerprint;
}

void Call::on_received(ByteView bytes) {
  has_heard_ = true;
  arrivals_.stream.insert(arrivals_.stream.end(), bytes.begin(), bytes.end());
  if (arrivals_.stream.size() <= most_bytes_waiting) return;

  arrivals_.ended = tr("It sends more than any match needs.");
  hang_up();
}

void Call::on_ended(const std::error_code& error) {
  if (!secured_) {
    fail(fault_of_handshake(opening_), error);
  } else if (!has_heard_) {
    arrivals_.ended =
        tr("It speaks TLS, but hung up without a word. It may be a proxy with no server behind it.");
  } else {
    arrivals_.ended = tr("The connection was closed.");
  }
}

void Call::start_timer() {
  patience_.expires_after(step_patience);
  patience_.async_wait([self = shared_from_this()](const std::error_code& /*error*/) { self->on_timer(); });
}

void Call::on_timer() {
  if (secured_ || hung_up_) return;
  if (monotonic_now() < patience_.expiry()) return;  // the next step has begun

  fail(stream_ ? DialFault::silent : DialFault::timed_out);
}

void Call::fail(DialFault fault, const std::error_code& error) {
  failure_ = {fault, error};
  hang_up();
}

}  // namespace hopline::client
