// One TLS 1.3 connection with a bounded queue, at either end. Only files that use Asio include this.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
#include <asio/steady_timer.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <system_error>

#include "common/codec/bytes.hpp"
#include "common/protocol/stream.hpp"

namespace hopline {

class TlsStream final : public Stream, public std::enable_shared_from_this<TlsStream> {
 public:
  // None is called after `close`.
  struct Handlers {
    std::function<void(const std::string& fingerprint)> secured;
    std::function<void(ByteView)> received;
    std::function<void(const std::error_code&)> ended;
  };

  TlsStream(asio::ip::tcp::socket socket, asio::ssl::context& context);

  void start(asio::ssl::stream_base::handshake_type side, Handlers handlers);
  // For what must be set before the handshake, or read after it.
  SSL* ssl() { return tls_.native_handle(); }

  void send(ByteView frames) override;
  void send_latest(ByteView frames) override;
  void close() override;

 private:
  void on_handshake(const std::error_code& error);
  void read();
  void on_read(const std::error_code& error, std::size_t size);
  void write();
  void on_written(const std::error_code& error);
  void close_socket();
  void end(const std::error_code& error);

  asio::ssl::stream<asio::ip::tcp::socket> tls_;
  asio::steady_timer linger_;
  Handlers handlers_;
  std::array<std::uint8_t, 2048> inbox_{};

  Bytes writing_;  // with the socket
  Bytes queued_;   // to go next
  Bytes latest_;   // to go after that, unless something newer replaces it first

  bool secured_ = false;
  bool closed_ = false;
};

// For TLS 1.3 alone.
asio::ssl::context make_tls_context(asio::ssl::context::method method);

}  // namespace hopline
