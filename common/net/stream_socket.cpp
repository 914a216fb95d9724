#include "common/net/stream_socket.hpp"

#include <boost/asio/buffer.hpp>
#include <boost/asio/error.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/error.hpp>
#include <openssl/bio.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/ssl3.h>

#include <cstddef>
#include <new>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/tls.hpp"

namespace hopline {
namespace {

// There is never anything to flush, and nothing else that OpenSSL may ask is supported.
long control_for_tls(BIO* /*bio*/, int command, long /*number*/, void* /*pointer*/) {
  return command == BIO_CTRL_FLUSH ? 1 : 0;
}

}  // namespace

StreamSocket::StreamSocket(asio::ip::tcp::socket socket) : socket_(std::move(socket)) {
  // A socket that is already broken says so at its first use.
  ErrorCode ignored;
  socket_.non_blocking(true, ignored);
  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
}

void StreamSocket::move_to(asio::io_context& context) {
  const asio::ip::tcp protocol = socket_.local_endpoint().protocol();

  socket_ = asio::ip::tcp::socket(context, protocol, socket_.release());
  socket_.non_blocking(true);
}

void StreamSocket::set_send_buffer(int bytes) {
  ErrorCode ignored;
  socket_.set_option(asio::socket_base::send_buffer_size(bytes), ignored);
}

void StreamSocket::start_tls(TlsContext context, Side side) {
  context_ = std::move(context);
  ssl_.reset(SSL_new(context_.get()));
  BIO* const bio = ssl_ ? BIO_new(bio_method()) : nullptr;
  if (!bio) throw std::bad_alloc();

  BIO_set_data(bio, this);
  BIO_set_init(bio, 1);
  SSL_set_bio(ssl(), bio, bio);

  SSL_set_msg_callback(ssl(), note_message);
  SSL_set_msg_callback_arg(ssl(), this);

  if (side == Side::client) {
    SSL_set_connect_state(ssl());
  } else {
    SSL_set_accept_state(ssl());
  }
}

void StreamSocket::end_sending() {
  if (ssl_) SSL_shutdown(ssl());

  ErrorCode ignored;
  socket_.shutdown(asio::socket_base::shutdown_send, ignored);
}

void StreamSocket::close() {
  ErrorCode ignored;
  socket_.close(ignored);
}

StreamSocket::Progress StreamSocket::try_handshake() {
  if (!ssl_) return {};

  ERR_clear_error();
  return progress_of_tls(SSL_do_handshake(ssl()), 0);
}

StreamSocket::Progress StreamSocket::try_read(asio::mutable_buffer room) {
  if (room.size() == 0) return {};
  if (!ssl_) return read_network(room);

  ERR_clear_error();
  std::size_t size = 0;
  const int result = SSL_read_ex(ssl(), room.data(), room.size(), &size);
  return progress_of_tls(result, size);
}

StreamSocket::Progress StreamSocket::try_write(asio::const_buffer bytes) {
  if (bytes.size() == 0) return {};
  if (!ssl_) return write_network(bytes);

  ERR_clear_error();
  std::size_t size = 0;
  const int result = SSL_write_ex(ssl(), bytes.data(), bytes.size(), &size);
  return progress_of_tls(result, size);
}

StreamSocket::Progress StreamSocket::progress_of_tls(int result, std::size_t size) const {
  switch (SSL_get_error(ssl_.get(), result)) {
    case SSL_ERROR_NONE: return {.size = size};
    case SSL_ERROR_WANT_READ: return {.wait_for = asio::socket_base::wait_read};
    case SSL_ERROR_WANT_WRITE: return {.wait_for = asio::socket_base::wait_write};
    default: break;
  }

  const auto code = static_cast<int>(ERR_get_error());
  if (code != 0) return {ErrorCode(code, asio::error::get_ssl_category())};
  return {network_error_ ? network_error_ : asio::error::eof};
}

StreamSocket::Progress StreamSocket::read_network(asio::mutable_buffer room) {
  if (key_updates_ > most_key_updates) return {asio::error::message_size};

  if (!unread_.empty()) {
    const std::size_t size = asio::buffer_copy(room, asio::buffer(unread_));
    unread_ = Bytes(unread_.begin() + static_cast<std::ptrdiff_t>(size), unread_.end());
    return {.size = size};
  }

  const bool was_drained = std::exchange(is_drained_, false);
  if (was_drained) return {.wait_for = asio::socket_base::wait_read};

  ErrorCode error;
  const std::size_t size = socket_.read_some(room, error);
  if (error == asio::error::would_block) return {.wait_for = asio::socket_base::wait_read};
  if (size > reading_left_) return {asio::error::message_size};

  reading_left_ -= size;
  is_drained_ = !error && size < room.size();
  return {error, size};
}

StreamSocket::Progress StreamSocket::write_network(asio::const_buffer bytes) {
  ErrorCode error;
  const std::size_t size = socket_.write_some(bytes, error);

  if (error == asio::error::would_block) return {.wait_for = asio::socket_base::wait_write};
  return {error, size};
}

// OpenSSL's own BIO for sockets would raise SIGPIPE, and could not give unread bytes again.
const BIO_METHOD* StreamSocket::bio_method() {
  static const BIO_METHOD* const shared = [] {
    BIO_METHOD* const method = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "StreamSocket");
    BIO_meth_set_read_ex(method, read_for_tls);
    BIO_meth_set_write_ex(method, write_for_tls);
    BIO_meth_set_ctrl(method, control_for_tls);
    return method;
  }();
  return shared;
}

int StreamSocket::read_for_tls(BIO* bio, char* room, std::size_t size, std::size_t* done) {
  StreamSocket& self = *static_cast<StreamSocket*>(BIO_get_data(bio));
  const Progress progress = self.read_network({room, size});

  BIO_clear_retry_flags(bio);
  if (progress.wait_for) BIO_set_retry_read(bio);

  self.network_error_ = progress.error;
  *done = progress.size;
  return progress.size > 0 ? 1 : 0;
}

int StreamSocket::write_for_tls(BIO* bio, const char* bytes, std::size_t size, std::size_t* done) {
  StreamSocket& self = *static_cast<StreamSocket*>(BIO_get_data(bio));
  const Progress progress = self.write_network({bytes, size});

  BIO_clear_retry_flags(bio);
  if (progress.wait_for) BIO_set_retry_write(bio);

  self.network_error_ = progress.error;
  *done = progress.size;
  return progress.size > 0 ? 1 : 0;
}

// OpenSSL shows this every handshake message, and every record's header. A connection has only one such hook.
void StreamSocket::note_message(int is_sent, int /*version*/, int kind, const void* message, std::size_t size,
                                SSL* /*ssl*/, void* socket) {
  if (is_sent != 0 || size == 0) return;

  StreamSocket& self = *static_cast<StreamSocket*>(socket);
  const auto* const bytes = static_cast<const char*>(message);

  if (kind == SSL3_RT_HEADER && self.opening_.empty()) self.opening_.assign(bytes, size);
  if (kind == SSL3_RT_HANDSHAKE && bytes[0] == SSL3_MT_KEY_UPDATE) ++self.key_updates_;
}

}  // namespace hopline
