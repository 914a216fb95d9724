#include "server/net/server.hpp"

#include <asio/buffer.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/crypto/secrets.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/identity.hpp"
#include "common/net/loop.hpp"
#include "common/net/tls_stream.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/sim/units.hpp"
#include "server/gateway/gateway.hpp"
#include "server/net/ports.hpp"
#include "server/net/tick_report.hpp"
#include "server/net/udp_socket.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {
namespace {

// A flood of datagrams gets this much of a tick, and no more.
constexpr Duration most_reading = 8ms;
// After a longer hold-up the missed ticks are skipped; rooms catch up by their own clocks.
constexpr Duration most_lateness = 100ms;
constexpr Duration farewell_time = 500ms;

asio::ssl::context server_context(const Identity& identity) try {
  asio::ssl::context context = make_tls_context(asio::ssl::context::tls_server);
  context.use_certificate_chain(asio::buffer(identity.certificate_pem));
  context.use_private_key(asio::buffer(identity.key_pem), asio::ssl::context::pem);
  return context;
} catch (const std::system_error& error) {
  throw std::runtime_error("OpenSSL will not serve the certificate: " + error.code().message());
}

}  // namespace

class Server::Parts {
 public:
  Parts(const ServerSettings& settings, const Identity& identity, Journal& journal)
      : tls(server_context(identity)),
        ports(open_ports(loop, settings.bind, settings.port)),
        port(ports.tcp.local_endpoint().port()),
        udp(std::move(ports.udp), settings.batches_datagrams ? fastest_calls() : portable_calls()),
        gateway(settings.hub, udp, journal, entropy) {}

  TickReport tick(Time due) {
    // After a failure, such as running out of files, the next try waits for a tick rather than spinning.
    if (!accepting_) accept();

    const Time now = monotonic_now();
    udp.drain(now + most_reading,
              [&](const Endpoint& from, ByteView bytes) { return gateway.receive(from, bytes, now); });
    gateway.hub().tick(now);
    udp.flush();

    return {now, now - due, monotonic_now() - now, udp.counts()};
  }

  asio::ssl::context tls;
  Loop loop;
  Ports ports;
  std::uint16_t port;
  UdpSocket udp;
  SystemEntropy entropy;
  Gateway gateway;

 private:
  void accept() {
    accepting_ = true;
    ports.tcp.async_accept(caller_, [this](const std::error_code& error, asio::ip::tcp::socket socket) {
      accepting_ = false;
      if (error || !ports.tcp.is_open()) return;

      serve(std::make_shared<TlsStream>(std::move(socket), tls));
      accept();
    });
  }

  void serve(const std::shared_ptr<TlsStream>& stream) {
    const PeerId id = gateway.connect(stream, plain(caller_.address()), monotonic_now());
    stream->start(
        asio::ssl::stream_base::server,
        {.received = [this, id](ByteView bytes) { gateway.hub().receive(id, bytes, monotonic_now()); },
         .ended = [this, id](const std::error_code&) { gateway.hub().disconnect(id, monotonic_now()); }});
  }

  asio::ip::tcp::endpoint caller_;
  bool accepting_ = false;
};

Server::Server(const ServerSettings& settings, const Identity& identity, Journal& journal)
    : parts_(std::make_unique<Parts>(settings, identity, journal)) {}

Server::~Server() = default;

std::uint16_t Server::port() const { return parts_->port; }
Loop& Server::loop() { return parts_->loop; }
Hub& Server::hub() { return parts_->gateway.hub(); }

// Each open connection holds a reference to the context that it began with.
void Server::set_identity(const Identity& identity) { parts_->tls = server_context(identity); }

void Server::run(const std::function<bool(const TickReport&)>& after_tick) {
  for (Time due = monotonic_now();;) {
    const bool goes_on = after_tick(parts_->tick(due));
    if (!goes_on) break;

    due = std::max(due + duration_of(1), monotonic_now() - most_lateness);
    loop().run_until(due);
  }

  // The goodbyes get a moment to go out.
  parts_->ports.tcp.close();
  hub().stop(monotonic_now());
  loop().finish(farewell_time);
}

}  // namespace hopline::server
