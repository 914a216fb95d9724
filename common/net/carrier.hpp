// What carries a connection's bytes: a socket as it is, or a WebSocket on one. Only files that use Asio
// include this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/stream_socket.hpp"

namespace hopline {

// One read and one write may be pending at a time. Each `done` must keep the carrier alive.
class Carrier {
 public:
  using Done = std::function<void(const ErrorCode&, std::size_t)>;

  explicit Carrier(std::unique_ptr<StreamSocket> socket) : socket_(std::move(socket)) {}
  virtual ~Carrier() = default;

  StreamSocket& socket() { return *socket_; }

  // Does whatever handshakes are left to do.
  virtual void open(Done done);
  virtual void read_some(std::span<std::uint8_t> room, Done done);
  virtual void write(ByteView bytes, Done done);
  // After the last write.
  virtual void end_sending(Done done);

 private:
  std::unique_ptr<StreamSocket> socket_;
};

}  // namespace hopline
