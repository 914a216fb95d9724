// One connection with a bounded queue, at either end. Only files that use Asio include this.
#pragma once

#include <boost/asio/steady_timer.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/carrier.hpp"
#include "common/net/stream_socket.hpp"
#include "common/protocol/stream.hpp"

namespace hopline {

class QueuedStream final : public Stream, public std::enable_shared_from_this<QueuedStream> {
 public:
  // None is called after `close`.
  struct Handlers {
    std::function<void()> opened;
    std::function<void(ByteView)> received;
    std::function<void(const ErrorCode&)> ended;
  };

  explicit QueuedStream(std::unique_ptr<Carrier> carrier);

  void start(Handlers handlers);
  StreamSocket& socket() { return carrier_->socket(); }

  void send(ByteView frames) override;
  void send_latest(ByteView frames) override;
  bool is_backed_up() const override { return !queued_.empty(); }
  void close() override;

 private:
  void on_opened(const ErrorCode& error);
  void read();
  void on_read(const ErrorCode& error, std::size_t size);
  void write();
  void on_written(const ErrorCode& error);
  void end(const ErrorCode& error);

  std::unique_ptr<Carrier> carrier_;
  asio::steady_timer linger_;
  Handlers handlers_;
  std::array<std::uint8_t, 2048> inbox_{};

  Bytes writing_;  // with the carrier
  Bytes queued_;   // to go next
  Bytes latest_;   // to go after that, unless something newer replaces it first

  bool opened_ = false;
  bool closed_ = false;
};

}  // namespace hopline
