#include "common/net/tls_stream.hpp"

#include <asio/buffer.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
#include <asio/write.hpp>
#include <openssl/ssl.h>

#include <chrono>
#include <cstddef>
#include <system_error>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/identity.hpp"
#include "common/protocol/frames.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

constexpr std::size_t most_queued = 2 * largest_server_frame;
constexpr std::size_t most_kept_capacity = 4096;
// Small, so that stale snapshots cannot pile up in the kernel, where they cannot be replaced.
constexpr int send_buffer_size = 16 * 1024;
// How long a closed stream waits for the other end to close too.
constexpr Duration linger_time = 1s;

}  // namespace

TlsStream::TlsStream(asio::ip::tcp::socket socket, asio::ssl::context& context)
    : tls_(std::move(socket), context), linger_(tls_.get_executor()) {
  std::error_code ignored;
  tls_.next_layer().set_option(asio::ip::tcp::no_delay(true), ignored);
  tls_.next_layer().set_option(asio::socket_base::send_buffer_size(send_buffer_size), ignored);
}

void TlsStream::start(asio::ssl::stream_base::handshake_type side, Handlers handlers) {
  handlers_ = std::move(handlers);
  tls_.async_handshake(
      side, [self = shared_from_this()](const std::error_code& error) { self->on_handshake(error); });
}

void TlsStream::on_handshake(const std::error_code& error) {
  if (error || closed_) {
    end(error);
    return;
  }

  secured_ = true;
  if (handlers_.secured) handlers_.secured(fingerprint_of(SSL_get0_peer_certificate(tls_.native_handle())));

  read();
  write();
}

void TlsStream::send(ByteView frames) {
  if (closed_) return;

  // The other end is not keeping up. The pending read will fail, and report the end.
  if (queued_.size() + frames.size() > most_queued) {
    close_socket();
    return;
  }

  queued_.insert(queued_.end(), frames.begin(), frames.end());
  write();
}

void TlsStream::send_latest(ByteView frames) {
  if (closed_) return;

  latest_.assign(frames.begin(), frames.end());
  write();
}

void TlsStream::close() {
  if (closed_) return;
  closed_ = true;
  latest_.clear();

  if (!secured_) {
    end({});
    return;
  }

  // Reading goes on until the other end closes. Closing a socket that has unread bytes resets the connection,
  // which could lose our last frames, and those say why we are closing.
  linger_.expires_after(linger_time);
  linger_.async_wait([self = shared_from_this()](const std::error_code& error) { self->end(error); });
  write();
}

void TlsStream::read() {
  auto when_done = [self = shared_from_this()](const std::error_code& error, std::size_t size) {
    self->on_read(error, size);
  };
  tls_.async_read_some(asio::buffer(inbox_), std::move(when_done));
}

void TlsStream::on_read(const std::error_code& error, std::size_t size) {
  if (error) {
    end(error);
    return;
  }

  if (!closed_) handlers_.received(ByteView(inbox_).first(size));
  read();
}

void TlsStream::write() {
  if (!secured_) return;
  if (!writing_.empty()) return;  // one write at a time

  // All that is waiting goes in one write.
  writing_.swap(queued_);
  writing_.insert(writing_.end(), latest_.begin(), latest_.end());
  latest_.clear();

  if (!writing_.empty()) {
    auto when_done = [self = shared_from_this()](const std::error_code& error, std::size_t /*size*/) {
      self->on_written(error);
    };
    asio::async_write(tls_, asio::buffer(writing_), std::move(when_done));
  } else if (closed_) {
    // The last frame is out, so the other end may hear that no more will come.
    std::error_code ignored;
    tls_.next_layer().shutdown(asio::socket_base::shutdown_send, ignored);
  }
}

void TlsStream::on_written(const std::error_code& error) {
  // It is the read that reports the end, once it has passed on all that came.
  if (error) return;

  // The room that a burst took is given back.
  if (writing_.capacity() > most_kept_capacity) writing_ = Bytes();
  writing_.clear();
  write();
}

void TlsStream::close_socket() {
  std::error_code ignored;
  tls_.next_layer().close(ignored);
}

void TlsStream::end(const std::error_code& error) {
  close_socket();
  linger_.cancel();
  if (closed_) return;

  closed_ = true;
  handlers_.ended(error);
}

asio::ssl::context make_tls_context(asio::ssl::context::method method) {
  asio::ssl::context context(method);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_3_VERSION);

  // Sessions are never resumed, so tickets and their cache would be wasted.
  SSL_CTX_set_num_tickets(context.native_handle(), 0);
  SSL_CTX_set_session_cache_mode(context.native_handle(), SSL_SESS_CACHE_OFF);
  return context;
}

}  // namespace hopline
