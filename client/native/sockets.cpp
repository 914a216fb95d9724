#include "client/native/sockets.hpp"

#include <asio/ip/udp.hpp>

#include "client/link/secure_transport.hpp"
#include "common/crypto/seal.hpp"
#include "common/net/tls_stream.hpp"
#include "common/protocol/frames.hpp"

namespace hopline::client {
namespace {

using asio::ip::tcp;
using asio::ip::udp;

constexpr std::size_t most_addresses = 16;
constexpr std::size_t most_datagrams_waiting = 128;
constexpr std::size_t most_bytes_waiting = 4 * largest_server_frame;

// The certificate is judged by its fingerprint, in `secure_dial`.
asio::ssl::context& client_context() {
  static asio::ssl::context context = make_tls_context(asio::ssl::context::tls_client);
  return context;
}

std::string explain_dial(const std::error_code& error) {
  if (error == asio::error::connection_refused) return "Nothing listens on that port. Is the server running?";
  return error.message() + ".";
}

// Asio's handlers keep this alive for as long as any is pending.
class Sockets : public std::enable_shared_from_this<Sockets> {
 public:
  explicit Sockets(Loop& loop)
      : context_(loop.context()), resolver_(context_), udp_(loop.dormant_context()) {}

  void dial(const Address& address) {
    resolver_.async_resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service,
                            [self = shared_from_this()](const std::error_code& error, const auto& found) {
                              if (error) self->arrivals.ended = "No host has that name. Check its spelling.";
                              if (!error && !self->hung_up_) self->try_all(found);
                            });
  }

  void hang_up() {
    hung_up_ = true;
    resolver_.cancel();
    close_attempts();
    std::error_code ignored;
    udp_.close(ignored);
    if (stream) stream->close();
  }

  void send_datagram(ByteView bytes) {
    std::error_code lost;
    udp_.send_to(asio::buffer(bytes.data(), bytes.size()), server_, 0, lost);
  }

  void read_datagrams() {
    std::error_code error;
    udp::endpoint sender;
    // One byte more than is allowed, so that an oversized datagram shows as one.
    std::array<std::uint8_t, largest_datagram + 1> inbox{};
    while (udp_.is_open() && arrivals.datagrams.size() < most_datagrams_waiting) {
      const std::size_t size = udp_.receive_from(asio::buffer(inbox), sender, 0, error);
      if (error) return;
      arrivals.datagrams.emplace_back(inbox.data(), inbox.data() + size);
    }
  }

  WireArrivals arrivals;
  std::shared_ptr<TlsStream> stream;

 private:
  // All at once, and the first to answer wins: a silent address then costs no time.
  void try_all(const tcp::resolver::results_type& found) {
    attempts_.reserve(most_addresses);
    for (const auto& entry : found) {
      if (attempts_.size() == most_addresses) break;
      tcp::socket& socket = attempts_.emplace_back(context_);
      socket.async_connect(entry.endpoint(),
                           [self = shared_from_this(), &socket, to = entry.endpoint()](
                               const std::error_code& error) { self->attempt_ended(socket, to, error); });
    }
  }

  void attempt_ended(tcp::socket& socket, const tcp::endpoint& to, const std::error_code& error) {
    if (stream || hung_up_) return;
    if (!error) {
      secure(std::move(socket));
      close_attempts();
      open_udp({to.address(), to.port()});
      return;
    }
    // A refusal says more than the "no route" of an address family that this machine lacks.
    if (dial_error_ != asio::error::connection_refused) dial_error_ = error;
    if (++failures_ == attempts_.size()) arrivals.ended = explain_dial(dial_error_);
  }

  void close_attempts() {
    std::error_code ignored;
    for (tcp::socket& socket : attempts_) socket.close(ignored);
  }

  // The stream calls none of these after `hang_up`, so they need not keep this alive.
  void secure(tcp::socket socket) {
    stream = std::make_shared<TlsStream>(std::move(socket), client_context());
    stream->start(asio::ssl::stream_base::client,
                  {.secured =
                       [this](const std::string& fingerprint) {
                         secured_ = true;
                         arrivals.fingerprint = fingerprint;
                       },
                   .received = [this](ByteView bytes) { keep(bytes); },
                   .ended =
                       [this](const std::error_code&) {
                         arrivals.ended = secured_ ? "The connection was closed."
                                                   : "What listens there is no Hopline server.";
                       }});
  }

  void keep(ByteView bytes) {
    arrivals.stream.insert(arrivals.stream.end(), bytes.begin(), bytes.end());
    if (arrivals.stream.size() <= most_bytes_waiting) return;
    arrivals.ended = "It sends more than any match needs.";
    hang_up();
  }

  // Not connected: a server with several addresses may answer from another, and the seal is proof enough.
  void open_udp(const udp::endpoint& server) {
    server_ = server;
    std::error_code error;
    udp_.open(server.protocol(), error);
    if (!error) udp_.non_blocking(true, error);
  }

  asio::io_context& context_;
  tcp::resolver resolver_;
  std::vector<tcp::socket> attempts_;
  std::size_t failures_ = 0;
  std::error_code dial_error_;
  udp::socket udp_;
  udp::endpoint server_;

  bool secured_ = false;
  bool hung_up_ = false;
};

class SocketWire final : public Wire {
 public:
  SocketWire(Loop& loop, const Address& address) : connection_(std::make_shared<Sockets>(loop)) {
    connection_->dial(address);
  }
  ~SocketWire() override { connection_->hang_up(); }
  SocketWire(const SocketWire&) = delete;
  SocketWire& operator=(const SocketWire&) = delete;

  WireArrivals take() override {
    connection_->read_datagrams();
    return std::exchange(connection_->arrivals, {});
  }
  void send_stream(ByteView bytes) override { connection_->stream->send(bytes); }
  void send_datagram(ByteView bytes) override { connection_->send_datagram(bytes); }

 private:
  std::shared_ptr<Sockets> connection_;
};

}  // namespace

Dial dial_over(Loop& loop, const Address& address) {
  return secure_dial([&loop, address] { return std::make_unique<SocketWire>(loop, address); },
                     address.fingerprint);
}

}  // namespace hopline::client
