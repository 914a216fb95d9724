#include "server/net/door.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <openssl/ssl.h>

#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>

#include "common/net/asio.hpp"
#include "common/net/identity.hpp"
#include "common/net/loop.hpp"
#include "common/net/stream_socket.hpp"
#include "common/net/tls.hpp"
#include "common/protocol/address.hpp"
#include "common/sim/units.hpp"
#include "server/net/visit.hpp"
#include "server/net/visitors.hpp"

namespace hopline::server {
namespace {

constexpr Duration deadline_precision = 500ms;
// After a failure, such as running out of files, so that it does not spin.
constexpr Duration accept_pause = 20ms;
constexpr Duration call_patience = 2s;

asio::awaitable<void> pause_for(asio::io_context& context, Duration duration) {
  asio::steady_timer timer(context, duration);
  co_await timer.async_wait(asio::use_awaitable);
}

}  // namespace

Door::Door(asio::io_context& inside, Handlers handlers) : inside_(inside), handlers_(std::move(handlers)) {}

Door::~Door() { shut(); }

void Door::listen(asio::ip::tcp::acceptor acceptor, Entrance entrance) {
  asio::co_spawn(context_, accept_all(std::move(acceptor), entrance), asio::detached);
}

void Door::set_rules(DoorRules rules) {
  auto shared = std::make_shared<const DoorRules>(std::move(rules));
  if (thread_.joinable()) {
    asio::post(context_, [this, shared] { rules_ = shared; });
  } else {
    rules_ = std::move(shared);
  }
}

void Door::open() {
  asio::co_spawn(context_, keep_deadlines(), asio::detached);
  thread_ = std::jthread([this] { context_.run(); });
}

asio::awaitable<void> Door::accept_all(asio::ip::tcp::acceptor acceptor, Entrance entrance) {
  for (;;) {
    ErrorCode error;
    asio::ip::tcp::socket socket(context_);
    co_await acceptor.async_accept(socket, asio::redirect_error(asio::use_awaitable, error));

    if (error) {
      co_await pause_for(context_, accept_pause);
    } else {
      asio::co_spawn(context_, receive(std::move(socket), entrance), asio::detached);
    }
  }
}

asio::awaitable<void> Door::receive(asio::ip::tcp::socket socket, Entrance entrance) {
  Visit visit(std::move(socket), entrance, {rules_, visitors_, workers_, inside_});
  try {
    std::optional<Newcomer> newcomer = co_await visit.run();
    if (newcomer) hand_on(std::move(*newcomer));
  } catch (const std::runtime_error&) {
    // A connection may break at any moment, and nothing is left to do for it.
    if (visit.has_timed_out_unheard()) asio::post(inside_, handlers_.timed_out);
  }
}

void Door::call(const Address& other, std::function<void(std::unique_ptr<StreamSocket>)> done) {
  auto hand_in = [this, done = std::move(done)](const std::exception_ptr& /*failure*/,
                                                std::unique_ptr<StreamSocket> socket) {
    asio::post(inside_, [done, socket = std::move(socket)]() mutable { done(std::move(socket)); });
  };
  asio::co_spawn(context_, connect_to(other), std::move(hand_in));
}

asio::awaitable<std::unique_ptr<StreamSocket>> Door::connect_to(Address other) {
  asio::ip::tcp::resolver resolver(context_);
  asio::ip::tcp::socket plain_socket(context_);
  std::unique_ptr<StreamSocket> socket;

  const auto hang_up = [&] {
    resolver.cancel();
    plain_socket.close();
    if (socket) socket->close();
  };
  Visitor caller(visitors_, hang_up, monotonic_now());

  const auto endpoints =
      co_await resolver.async_resolve(other.host, std::to_string(other.port), asio::use_awaitable);
  caller.serve_until(monotonic_now() + call_patience);
  co_await asio::async_connect(plain_socket, endpoints, asio::use_awaitable);

  socket = std::make_unique<StreamSocket>(std::move(plain_socket));
  socket->start_tls(client_tls(), StreamSocket::Side::client);
  co_await socket->async_handshake(asio::use_awaitable);
  if (fingerprint_of(SSL_get0_peer_certificate(socket->ssl())) != other.fingerprint) co_return nullptr;

  socket->move_to(inside_);
  co_return socket;
}

asio::awaitable<void> Door::keep_deadlines() {
  for (;;) {
    co_await pause_for(context_, deadline_precision);
    visitors_.dismiss_overdue(monotonic_now());
  }
}

void Door::hand_on(Newcomer newcomer) {
  asio::post(inside_, [let_in = handlers_.let_in, newcomer = std::move(newcomer)]() mutable {
    let_in(std::move(newcomer));
  });
}

}  // namespace hopline::server
