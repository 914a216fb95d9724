// A TCP socket that may speak TLS, as one of Asio's streams. Only files that use Asio include this.
//
// OpenSSL reads and writes the socket itself, and Asio only says when that is ready. `asio::ssl` would put
// 68 kB of buffers between the two.
#pragma once

#include <boost/asio/buffer.hpp>
#include <boost/asio/compose.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <openssl/bio.h>
#include <openssl/ssl.h>
#include <openssl/ssl3.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/tls.hpp"

namespace hopline {

// OpenSSL takes a peer's new keys without returning, so a stream of them would hold the thread. An honest
// peer changes its keys after millions of records.
inline constexpr int most_key_updates = 64;

// It must outlive its operations, which `close` ends.
class StreamSocket {
 public:
  using executor_type = asio::ip::tcp::socket::executor_type;
  enum class Side : std::uint8_t { client, server };

  explicit StreamSocket(asio::ip::tcp::socket socket);
  StreamSocket(const StreamSocket&) = delete;
  StreamSocket& operator=(const StreamSocket&) = delete;

  executor_type get_executor() { return socket_.get_executor(); }
  // Hands it to another thread's loop. No operation may be pending.
  void move_to(asio::io_context& context);
  void set_send_buffer(int bytes);

  // Has these bytes come again, before any more from the network.
  void unread(ByteView bytes) { unread_.assign(bytes.begin(), bytes.end()); }
  // Reading fails once this many more bytes have come from the network.
  void limit_reading(std::uint64_t bytes) { reading_left_ = bytes; }
  std::uint64_t reading_left() const { return reading_left_; }

  // From here on, all that is read and written goes through TLS.
  void start_tls(TlsContext context, Side side);
  // Null if it speaks no TLS.
  SSL* ssl() { return ssl_.get(); }
  // The first few bytes that TLS has read, even if they were no TLS. Empty until then.
  const std::string& opening() const { return opening_; }

  // The other end may hear that no more will come.
  void end_sending();
  void close();

  auto async_handshake(auto&& token) {
    return until_done([this] { return try_handshake(); }, token);
  }

  auto async_read_some(const auto& buffers, auto&& token) {
    const asio::mutable_buffer room = first_with_room(buffers);
    return until_done([this, room] { return try_read(room); }, token);
  }

  auto async_write_some(const auto& buffers, auto&& token) {
    return until_done([this, buffers] { return try_write_joined(buffers); }, token);
  }

 private:
  // What came of one try that did not block.
  struct Progress {
    ErrorCode error;
    std::size_t size = 0;
    std::optional<asio::socket_base::wait_type> wait_for;  // before the next try
  };

  // An operation: it tries at once, and again whenever the socket is ready for what the last try lacked.
  template <class Try>
  struct Retrying {
    StreamSocket& owner;
    Try attempt;
    std::optional<Progress> early_result;

    void operator()(auto& self) {
      if (early_result) {
        self.complete(early_result->error, early_result->size);
        return;
      }

      const Progress progress = attempt();
      if (progress.wait_for) {
        owner.socket_.async_wait(*progress.wait_for, std::move(self));
        return;
      }

      // A handler is never called from within the call that starts its operation.
      early_result = progress;
      asio::post(owner.get_executor(), std::move(self));
    }

    void operator()(auto& self, const ErrorCode& error) {
      const Progress progress = error ? Progress{error} : attempt();
      if (progress.wait_for) {
        owner.socket_.async_wait(*progress.wait_for, std::move(self));
      } else {
        self.complete(progress.error, progress.size);
      }
    }
  };

  template <class Try, class Token>
  auto until_done(Try attempt, Token& token) {
    using Plain = std::remove_reference_t<Token>;
    return asio::async_compose<Plain, void(ErrorCode, std::size_t)>(Retrying<Try>{*this, attempt}, token,
                                                                    socket_);
  }

  static asio::mutable_buffer first_with_room(const auto& buffers) {
    for (auto next = asio::buffer_sequence_begin(buffers); next != asio::buffer_sequence_end(buffers);
         ++next) {
      const asio::mutable_buffer buffer = *next;
      if (buffer.size() > 0) return buffer;
    }
    return {};
  }

  // A WebSocket's header and its payload then share one packet, and one record.
  Progress try_write_joined(const auto& buffers) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only what is copied in is read
    std::array<std::uint8_t, SSL3_RT_MAX_PLAIN_LENGTH> joined;
    const std::size_t size = asio::buffer_copy(asio::buffer(joined), buffers);
    return try_write({joined.data(), size});
  }

  Progress try_handshake();
  Progress try_read(asio::mutable_buffer room);
  Progress try_write(asio::const_buffer bytes);
  Progress progress_of_tls(int result, std::size_t size) const;

  Progress read_network(asio::mutable_buffer room);
  Progress write_network(asio::const_buffer bytes);

  // How OpenSSL reaches those two.
  static const BIO_METHOD* bio_method();
  static int read_for_tls(BIO* bio, char* room, std::size_t size, std::size_t* done);
  static int write_for_tls(BIO* bio, const char* bytes, std::size_t size, std::size_t* done);

  static void note_message(int is_sent, int version, int kind, const void* message, std::size_t size,
                           SSL* ssl, void* socket);

  asio::ip::tcp::socket socket_;
  Bytes unread_;
  std::uint64_t reading_left_ = UINT64_MAX;
  bool is_drained_ = false;  // the last read left nothing, so the next may as well wait first

  TlsContext context_;
  std::unique_ptr<SSL, decltype(&SSL_free)> ssl_{nullptr, &SSL_free};
  ErrorCode network_error_;  // the latest that OpenSSL met
  std::string opening_;
  int key_updates_ = 0;
};

}  // namespace hopline
