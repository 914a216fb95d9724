#include "common/net/tls_stream.hpp"

#include <asio/write.hpp>

#include "common/net/identity.hpp"
#include "common/protocol/frames.hpp"

namespace hopline {
namespace {

constexpr std::size_t most_queued = 2 * largest_server_frame;
// Small, so that stale snapshots cannot pile up in the kernel, where they cannot be replaced.
constexpr int send_buffer_size = 16 * 1024;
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
  tls_.async_handshake(side, [this, self = shared_from_this()](const std::error_code& error) {
    if (error || closed_) {
      end(error);
      return;
    }
    secured_ = true;
    if (handlers_.secured) handlers_.secured(fingerprint_of(SSL_get0_peer_certificate(tls_.native_handle())));
    read();
    write();
  });
}

void TlsStream::send(ByteView frames) {
  if (closed_) return;
  if (queued_.size() + frames.size() > most_queued) {
    // The pending read then fails, and reports the end.
    std::error_code ignored;
    tls_.next_layer().close(ignored);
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

// Reading goes on until the other end closes: closing on unread bytes would reset the connection, and
// could lose the last frames, which say why.
void TlsStream::close() {
  if (std::exchange(closed_, true)) return;
  latest_.clear();
  if (!secured_) {
    end({});
    return;
  }
  linger_.expires_after(linger_time);
  linger_.async_wait([self = shared_from_this()](const std::error_code& error) { self->end(error); });
  write();
}

void TlsStream::read() {
  tls_.async_read_some(asio::buffer(inbox_),
                       [this, self = shared_from_this()](const std::error_code& error, std::size_t size) {
                         if (error) {
                           end(error);
                           return;
                         }
                         if (!closed_) handlers_.received(ByteView(inbox_).first(size));
                         read();
                       });
}

void TlsStream::write() {
  if (!secured_ || !writing_.empty()) return;
  writing_.swap(queued_);
  writing_.insert(writing_.end(), latest_.begin(), latest_.end());
  latest_.clear();
  if (!writing_.empty()) {
    asio::async_write(
        tls_, asio::buffer(writing_),
        [self = shared_from_this()](const std::error_code& error, std::size_t) { self->written(error); });
  } else if (closed_) {
    std::error_code ignored;
    tls_.next_layer().shutdown(asio::socket_base::shutdown_send, ignored);
  }
}

// After a failed write it is the read that reports the end, once it has passed on all that came.
void TlsStream::written(const std::error_code& error) {
  if (error) return;
  writing_.clear();
  write();
}

void TlsStream::end(const std::error_code& error) {
  std::error_code ignored;
  tls_.next_layer().close(ignored);
  linger_.cancel();
  if (!std::exchange(closed_, true)) handlers_.ended(error);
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
