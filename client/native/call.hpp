// A connection to one of a server's addresses, from dialling to hanging up. Only files that use Asio
// include this.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/link/wire.hpp"
#include "client/native/dial_failure.hpp"
#include "client/native/greeting.hpp"
#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/queued_stream.hpp"
#include "common/net/stream_socket.hpp"

namespace hopline::client {

// Asio's handlers keep one alive for as long as any is pending, so its owner must hang up.
class Call : public std::enable_shared_from_this<Call> {
 public:
  // `server_name` is for SNI, and is empty if an IP address was dialled.
  Call(asio::io_context& context, asio::ip::tcp::endpoint to, std::string server_name, Greeting greeting);

  void dial();
  void hang_up();

  // In the end, one of these two holds.
  bool is_secured() const { return secured_; }
  const std::optional<DialFailure>& failure() const { return failure_; }

  const asio::ip::tcp::endpoint& to() const { return to_; }

  // These are for a call that is secured. With no TLS, its fingerprint is empty.
  WireArrivals take() { return std::exchange(arrivals_, {}); }
  QueuedStream& stream() { return *stream_; }

 private:
  void on_connected(const ErrorCode& error);
  void start_stream();
  void start_tls(StreamSocket& socket);
  void on_secured();
  void on_received(ByteView bytes);
  void on_ended(const ErrorCode& error);
  void start_timer();
  void on_timer();
  void fail(DialFault fault, const ErrorCode& error = {});

  asio::ip::tcp::endpoint to_;
  std::string server_name_;
  Greeting greeting_;
  asio::ip::tcp::socket socket_;  // until the stream takes it
  asio::steady_timer patience_;
  std::shared_ptr<QueuedStream> stream_;

  bool secured_ = false;
  bool has_heard_ = false;
  bool hung_up_ = false;
  std::optional<DialFailure> failure_;
  WireArrivals arrivals_;
};

}  // namespace hopline::client
