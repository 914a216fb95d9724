// A visit's requests and answers, each bounded in size and in time.
#include <boost/asio/awaitable.hpp>
#include <boost/asio/buffer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "common/http/messages.hpp"
#include "common/http/websocket.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/sim/units.hpp"
#include "server/net/proxies.hpp"
#include "server/net/visit.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {
namespace {

constexpr int most_requests = 1000;
constexpr Duration request_patience = 15s;
constexpr Duration work_patience = 30s;

// A reader may be as slow as it likes while it moves. In this time 40 kbit/s fetch the largest replay.
constexpr Duration stall_patience = 60s;
constexpr Duration longest_answer = 1h;
// The kernel asks for more only when much of this has gone, so a larger one would look like a stall.
constexpr int http_send_buffer = 128 * 1024;

// Closing with bytes unread would reset the connection, and lose the end of the answer.
constexpr Duration http_linger_time = 2s;
constexpr std::uint64_t most_discarded = std::uint64_t{256} * 1024;

// For a proxy that passes on the site's own path.
std::string path_within_site(const std::string& path, const std::string& public_url) {
  const std::string top = public_url.empty() ? "/" : parse_address(public_url).web->path;
  return path.starts_with(top) ? path.substr(top.size() - 1) : path;
}

}  // namespace

const Site& Visit::site() const {
  return entrance_ == Entrance::game_port ? rules_->web.on_game_port : rules_->web.on_http_port;
}

asio::awaitable<std::optional<Newcomer>> Visit::serve_http() {
  socket_->set_send_buffer(http_send_buffer);
  std::optional<HttpError> error;

  try {
    for (int count = 1;; ++count) {
      const SiteRequest request = co_await read_request();
      if (is_for_websocket(request))
        co_return Newcomer{websocket_accepting(socket_for_inside(), request), client_, monotonic_now(), true};

      const bool keeps_alive = request.keeps_alive && count < most_requests;
      co_await answer(request, keeps_alive);
      if (!keeps_alive) break;
      visitor_.wait_for_request(monotonic_now(), request_patience);
    }
  } catch (const HttpError& caught) {
    error = caught;
  }

  if (error) co_await refuse(*error);
  co_await linger();
  co_return std::nullopt;
}

asio::awaitable<SiteRequest> Visit::read_request() {
  std::optional<HttpRequest> request = take_request(received_);
  for (; !request; request = take_request(received_)) co_await read_more();

  rules_ = around_.rules;
  const WebSettings& web = rules_->web;
  if (!site()) throw HttpError(http_status::not_found, "this port serves no web pages");

  count_as(client_of(*request, sender_, web.trusted_proxies));
  request->path = path_within_site(request->path, web.public_url);

  const Origin origin = origin_of(*request, socket_->ssl() != nullptr, sender_, web.trusted_proxies);
  co_return SiteRequest{std::move(*request), origin};
}

bool Visit::is_for_websocket(const SiteRequest& request) const {
  const WebSettings& web = rules_->web;
  const bool is_taken_here =
      entrance_ == Entrance::game_port ? web.game_port_takes_websockets : web.http_port_takes_websockets;

  return is_taken_here && request.asks_for_websocket && request.path == std::string("/") + websocket_name;
}

asio::awaitable<void> Visit::answer(const SiteRequest& request, bool keeps_alive) {
  const Reply reply = site()(request);
  HttpResponse response;
  const std::function<void()> make = [&] { response = reply.make(); };
  co_await work_on(reply.source, make);

  const std::size_t counted = response.body.size() > piece_size ? response.body.size() : 0;
  const bool has_room = visitor_.hold_answer(counted);
  if (!has_room) throw HttpError(http_status::unavailable, "the server is busy");

  answer_deadline_ = monotonic_now() + longest_answer;
  const std::string head = head_of(response, keeps_alive);
  co_await write(head);
  if (request.method != "HEAD") co_await write_body(response, reply.source);
}

asio::awaitable<void> Visit::write_body(HttpResponse& response, Source source) try {
  const std::uint64_t size = response.size();
  std::uint64_t sent = 0;
  const std::function<void()> fetch_piece = [&] { response.body = response.piece_at(sent); };

  for (;;) {
    co_await write(response.body);
    sent += response.body.size();
    if (sent >= size) break;

    co_await work_on(source, fetch_piece);
    if (response.body.empty()) throw std::runtime_error("the rest of it has gone");
  }
} catch (const HttpError& error) {
  // It is too late for a status. The reader sees that the body is cut short.
  throw std::runtime_error(error.what());
}

asio::awaitable<void> Visit::work_on(Source source, const std::function<void()>& work) {
  const std::function<void()> if_still_wanted = [&] {
    if (is_dismissed_) throw std::runtime_error("the visitor has been dismissed");
    work();
  };

  visitor_.serve_until(monotonic_now() + work_patience);
  co_await around_.workers.run(source, client_, if_still_wanted);
}

asio::awaitable<void> Visit::write(std::string_view bytes) {
  while (!bytes.empty()) {
    visitor_.serve_until(std::min(answer_deadline_, monotonic_now() + stall_patience));
    const std::size_t size = co_await socket_->async_write_some(asio::buffer(bytes), asio::use_awaitable);
    bytes.remove_prefix(size);
  }
}

asio::awaitable<void> Visit::refuse(HttpError error) {
  HttpResponse response{std::string(error.what()) + '\n', "text/plain", error.status()};
  // Another site's page can then tell a busy API from one that is closed to it.
  response.headers = {{"Access-Control-Allow-Origin", "*"}, {"X-Content-Type-Options", "nosniff"}};
  const std::string bytes = head_of(response, false) + response.body;

  answer_deadline_ = monotonic_now() + http_linger_time;
  co_await write(bytes);
}

// It ends by throwing, when the other end closes or has used up its time or its bytes.
asio::awaitable<void> Visit::linger() {
  socket_->end_sending();
  socket_->limit_reading(most_discarded);
  visitor_.wait_for_request(monotonic_now(), http_linger_time);

  for (;;) {
    co_await read_more();
    received_.clear();
  }
}

}  // namespace hopline::server
