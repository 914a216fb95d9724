#include "common/http/websocket.hpp"

#include <boost/asio/buffer.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/role.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/verb.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/http/messages.hpp"
#include "common/net/asio.hpp"
#include "common/net/carrier.hpp"
#include "common/net/stream_socket.hpp"

namespace hopline {

// Beast finds these two by their argument. The socket is closed by its owner, once the other end has.
// NOLINTBEGIN(misc-use-internal-linkage): that lookup does not enter an unnamed namespace
void beast_close_socket(StreamSocket& socket) { socket.close(); }

template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, StreamSocket& socket, Handler&& handler) {
  socket.end_sending();
  asio::post(socket.get_executor(),
             boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode{}));
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

namespace beast = boost::beast;

// Pings and empty frames never reach the limits that count messages. So a client may send only this much,
// and earns more with each byte of its stream.
constexpr std::uint64_t most_overhead = std::uint64_t{64} * 1024;
constexpr std::uint64_t earned_by_a_byte = 64;

// Beast's handshakes report no size.
auto sizeless(Carrier::Done done) {
  return [done = std::move(done)](const ErrorCode& error) { done(error, 0); };
}

class WebSocket : public Carrier {
 public:
  explicit WebSocket(std::unique_ptr<StreamSocket> its_socket)
      : Carrier(std::move(its_socket)), stream_(socket()) {
    stream_.binary(true);
    stream_.auto_fragment(false);
    // A message is never held whole, so its size does not matter.
    stream_.read_message_max(0);
  }

  void read_some(std::span<std::uint8_t> room, Done done) override {
    stream_.async_read_some(asio::buffer(room.data(), room.size()), std::move(done));
  }

  void write(ByteView bytes, Done done) override {
    stream_.async_write(asio::buffer(bytes.data(), bytes.size()), std::move(done));
  }

  void end_sending(Done done) override {
    stream_.async_close(beast::websocket::close_code::normal, sizeless(std::move(done)));
  }

 protected:
  static constexpr bool compresses = false;
  beast::websocket::stream<StreamSocket&, compresses>& stream() { return stream_; }

 private:
  beast::websocket::stream<StreamSocket&, compresses> stream_;
};

class AcceptedWebSocket final : public WebSocket {
 public:
  AcceptedWebSocket(std::unique_ptr<StreamSocket> its_socket, HttpRequest request)
      : WebSocket(std::move(its_socket)), request_(std::move(request)) {
    socket().limit_reading(most_overhead);
  }

  void open(Done done) override {
    beast::http::request<beast::http::empty_body> request(beast::http::verb::get, request_->path, 11);
    for (const auto& [name, value] : request_->headers) request.set(name, value);
    request_.reset();

    stream().async_accept(request, sizeless(std::move(done)));
  }

  void read_some(std::span<std::uint8_t> room, Done done) override {
    WebSocket::read_some(room, [this, done = std::move(done)](const ErrorCode& error, std::size_t size) {
      socket().limit_reading(std::min(most_overhead, socket().reading_left() + earned_by_a_byte * size));
      done(error, size);
    });
  }

 private:
  std::optional<HttpRequest> request_;  // until it is answered
};

class AskingWebSocket final : public WebSocket {
 public:
  AskingWebSocket(std::unique_ptr<StreamSocket> its_socket, std::string host, std::string path)
      : WebSocket(std::move(its_socket)), host_(std::move(host)), path_(std::move(path)) {}

  void open(Done done) override {
    Carrier::open([this, done = std::move(done)](const ErrorCode& error, std::size_t /*size*/) {
      if (error) {
        done(error, 0);
      } else {
        stream().async_handshake(host_, path_, sizeless(done));
      }
    });
  }

 private:
  std::string host_;
  std::string path_;
};

}  // namespace

std::unique_ptr<Carrier> websocket_accepting(std::unique_ptr<StreamSocket> socket,
                                             const HttpRequest& request) {
  return std::make_unique<AcceptedWebSocket>(std::move(socket), request);
}

std::unique_ptr<Carrier> websocket_asking(std::unique_ptr<StreamSocket> socket, std::string host,
                                          std::string path) {
  return std::make_unique<AskingWebSocket>(std::move(socket), std::move(host), std::move(path));
}

}  // namespace hopline
