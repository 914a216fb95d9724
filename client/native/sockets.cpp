#include "client/native/sockets.hpp"

#include <asio/buffer.hpp>
#include <asio/error.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ssl.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "client/link/secure_transport.hpp"
#include "client/link/wire.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/net/loop.hpp"
#include "common/net/tls_stream.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/frames.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

using asio::ip::tcp;
using asio::ip::udp;

constexpr std::size_t most_addresses = 16;
constexpr std::size_t most_datagrams_waiting = 128;
constexpr std::size_t most_bytes_waiting = 4 * largest_server_frame;

// It accepts any certificate. `secure_dial` judges that by its fingerprint.
asio::ssl::context& client_context() {
  static asio::ssl::context context = make_tls_context(asio::ssl::context::tls_client);
  return context;
}

Text explain_dial(const std::error_code& error) {
  if (error == asio::error::connection_refused)
    return tr("Nothing listens on that port. Is the server running?");
  return tr("{cause}.", {{"cause", error.message()}});
}

// One connection's TCP and UDP sockets. Asio's handlers keep this alive for as long as any is pending.
class Sockets : public std::enable_shared_from_this<Sockets> {
 public:
  explicit Sockets(Loop& loop)
      : context_(loop.context()), resolver_(context_), udp_(loop.dormant_context()) {}

  void dial(const Address& address) {
    const auto on_resolved = [self = shared_from_this()](const std::error_code& error, const auto& found) {
      self->on_resolved(error, found);
    };
    resolver_.async_resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service,
                            on_resolved);
  }

  void hang_up() {
    hung_up_ = true;
    resolver_.cancel();
    close_attempts();

    std::error_code ignored;
    udp_.close(ignored);
    if (stream_) stream_->close();
  }

  WireArrivals take() {
    read_datagrams();
    return std::exchange(arrivals_, {});
  }

  void send_stream(ByteView bytes) { stream_->send(bytes); }

  void send_datagram(ByteView bytes) {
    std::error_code lost;
    udp_.send_to(asio::buffer(bytes.data(), bytes.size()), server_, 0, lost);
  }

 private:
  // It tries all addresses at once, and the first to answer wins: a silent one then costs no time.
  void on_resolved(const std::error_code& error, const tcp::resolver::results_type& found) {
    if (hung_up_) return;
    if (error) {
      arrivals_.ended = tr("No host has that name. Check its spelling.");
      return;
    }

    // Handlers refer to these sockets, so they must never move.
    attempts_.reserve(most_addresses);
    for (const auto& entry : found) {
      if (attempts_.size() < most_addresses) connect_to(entry.endpoint());
    }
  }

  void connect_to(const tcp::endpoint& to) {
    tcp::socket& socket = attempts_.emplace_back(context_);
    socket.async_connect(to, [self = shared_from_this(), &socket, to](const std::error_code& error) {
      self->on_attempt_ended(socket, to, error);
    });
  }

  void on_attempt_ended(tcp::socket& socket, const tcp::endpoint& to, const std::error_code& error) {
    if (stream_ || hung_up_) return;
    if (error) {
      note_failure(error);
      return;
    }

    start_tls(std::move(socket));
    close_attempts();
    open_udp({to.address(), to.port()});
  }

  void note_failure(const std::error_code& error) {
    // A refusal says more than the "no route" of an address family that this machine lacks.
    if (dial_error_ != asio::error::connection_refused) dial_error_ = error;

    ++failures_;
    if (failures_ == attempts_.size()) arrivals_.ended = explain_dial(dial_error_);
  }

  void close_attempts() {
    std::error_code ignored;
    for (tcp::socket& socket : attempts_) socket.close(ignored);
  }

  // The stream calls none of these after `hang_up`, so they need not keep this alive.
  void start_tls(tcp::socket socket) {
    stream_ = std::make_shared<TlsStream>(std::move(socket), client_context());
    stream_->start(asio::ssl::stream_base::client,
                   {.secured = [this](const std::string& fingerprint) { on_secured(fingerprint); },
                    .received = [this](ByteView bytes) { on_received(bytes); },
                    .ended = [this](const std::error_code&) { on_ended(); }});
  }

  void on_secured(const std::string& fingerprint) {
    secured_ = true;
    arrivals_.fingerprint = fingerprint;
  }

  void on_received(ByteView bytes) {
    arrivals_.stream.insert(arrivals_.stream.end(), bytes.begin(), bytes.end());
    if (arrivals_.stream.size() <= most_bytes_waiting) return;

    arrivals_.ended = tr("It sends more than any match needs.");
    hang_up();
  }

  void on_ended() {
    arrivals_.ended =
        secured_ ? tr("The connection was closed.") : tr("What listens there is no Hopline server.");
  }

  // It is not connected: a server with several addresses may answer from another, and the seal is proof
  // enough.
  void open_udp(const udp::endpoint& server) {
    server_ = server;

    // Without UDP, play stays on TCP.
    std::error_code error;
    udp_.open(server.protocol(), error);
    if (!error) udp_.non_blocking(true, error);
  }

  void read_datagrams() {
    // One byte more than is allowed, so that an oversized datagram shows as one.
    std::array<std::uint8_t, largest_datagram + 1> inbox{};
    udp::endpoint sender;
    std::error_code error;

    while (udp_.is_open() && arrivals_.datagrams.size() < most_datagrams_waiting) {
      const std::size_t size = udp_.receive_from(asio::buffer(inbox), sender, 0, error);
      if (error) return;
      arrivals_.datagrams.emplace_back(inbox.data(), inbox.data() + size);
    }
  }

  asio::io_context& context_;
  WireArrivals arrivals_;
  bool hung_up_ = false;

  tcp::resolver resolver_;
  std::vector<tcp::socket> attempts_;
  std::size_t failures_ = 0;
  std::error_code dial_error_;

  std::shared_ptr<TlsStream> stream_;
  bool secured_ = false;
  udp::socket udp_;
  udp::endpoint server_;
};

class SocketWire final : public Wire {
 public:
  SocketWire(Loop& loop, const Address& address) : sockets_(std::make_shared<Sockets>(loop)) {
    sockets_->dial(address);
  }
  ~SocketWire() override { sockets_->hang_up(); }
  SocketWire(const SocketWire&) = delete;
  SocketWire& operator=(const SocketWire&) = delete;

  WireArrivals take() override { return sockets_->take(); }
  void send_stream(ByteView bytes) override { sockets_->send_stream(bytes); }
  void send_datagram(ByteView bytes) override { sockets_->send_datagram(bytes); }

 private:
  std::shared_ptr<Sockets> sockets_;
};

}  // namespace

Dial dial_over(Loop& loop, const Address& address) {
  const DialWire dial_wire = [&loop, address] { return std::make_unique<SocketWire>(loop, address); };
  return secure_dial(dial_wire, address.fingerprint);
}

}  // namespace hopline::client
