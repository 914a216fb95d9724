// How a visit finds out who has come, and for what. Its HTTP is in visit_http.cpp.
#include "server/net/visit.hpp"

#include <boost/asio/awaitable.hpp>
#include <boost/asio/buffer.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <openssl/ssl3.h>

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/carrier.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/loop.hpp"
#include "common/net/stream_socket.hpp"
#include "common/net/tls.hpp"
#include "common/protocol/endpoint.hpp"
#include "server/net/proxies.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t read_size = 2048;

// Every method does.
bool may_begin_http(char first) { return first >= 'A' && first <= 'Z'; }

}  // namespace

Visit::Visit(asio::ip::tcp::socket socket, Entrance entrance, const Surroundings& around)
    : around_(around),
      rules_(around.rules),
      entrance_(entrance),
      came_at_(monotonic_now()),
      sender_(plain(socket.remote_endpoint().address())),
      socket_(std::make_unique<StreamSocket>(std::move(socket))),
      visitor_(around.visitors, [this] { hang_up(); }, came_at_) {
  visitor_.wait_for_request(came_at_, rules_->handshake);
  count_as(sender_);
}

asio::awaitable<std::optional<Newcomer>> Visit::run() {
  if (is_among(sender_, rules_->web.trusted_proxies)) co_await read_proxy_header();
  if (received_.empty()) co_await read_more();

  const bool begins_tls = received_.front() == SSL3_RT_HANDSHAKE && entrance_ == Entrance::game_port;
  if (begins_tls) {
    co_await shake_hands();
    const bool is_game = !has_agreed_on_http(socket_->ssl());
    if (is_game) co_return Newcomer{std::make_unique<Carrier>(socket_for_inside()), client_, came_at_};
  } else if (entrance_ == Entrance::game_port && !may_begin_http(received_.front())) {
    co_return std::nullopt;
  }

  speaks_http_ = true;
  co_return co_await serve_http();
}

bool Visit::has_timed_out_unheard() const {
  return is_dismissed_ && !speaks_http_ && entrance_ == Entrance::game_port;
}

asio::awaitable<void> Visit::read_more() {
  std::array<char, read_size> bytes{};
  const std::size_t size = co_await socket_->async_read_some(asio::buffer(bytes), asio::use_awaitable);
  received_.append(bytes.data(), size);
}

// A trusted proxy may send one or not, so that one setting serves both kinds.
asio::awaitable<void> Visit::read_proxy_header() {
  ProxyHeader header = proxy_header_in(received_);
  while (header.state == ProxyHeader::State::incomplete) {
    co_await read_more();
    header = proxy_header_in(received_);
  }
  if (header.state == ProxyHeader::State::malformed) throw std::runtime_error("a bad PROXY header");

  received_.erase(0, header.size);
  sender_ = header.client.value_or(sender_);
  count_as(sender_);
}

asio::awaitable<void> Visit::shake_hands() {
  socket_->unread(bytes_of(std::exchange(received_, "")));
  socket_->start_tls(rules_->tls, StreamSocket::Side::server);
  co_await socket_->async_handshake(asio::use_awaitable);
}

void Visit::hang_up() {
  is_dismissed_ = true;
  if (socket_) socket_->close();
}

void Visit::count_as(const Ip& ip) {
  client_ = ip;

  const bool is_proxy = is_among(ip, rules_->web.trusted_proxies);
  visitor_.count_against(is_proxy ? std::nullopt : std::optional(ip));
}

std::unique_ptr<StreamSocket> Visit::socket_for_inside() {
  socket_->move_to(around_.inside);
  return std::move(socket_);
}

}  // namespace hopline::server
