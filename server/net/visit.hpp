// One connection at the door: who it is from, whether it is a player's, and its HTTP if it is not. Only files
// that use Asio include this.
#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/http/messages.hpp"
#include "common/net/asio.hpp"
#include "common/net/carrier.hpp"
#include "common/net/stream_socket.hpp"
#include "common/net/tls.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/sim/units.hpp"
#include "server/net/visitors.hpp"
#include "server/net/web_settings.hpp"
#include "server/net/workers.hpp"

namespace hopline::server {

enum class Entrance : std::uint8_t { game_port, http_port };

struct DoorRules {
  TlsContext tls;
  Duration handshake{};
  WebSettings web;
};

// A connection that is to speak the game's protocol, and has yet to say hello.
struct Newcomer {
  std::unique_ptr<Carrier> carrier;
  Ip ip;
  Time came_at;
  bool is_websocket = false;
};

class Visit {
 public:
  struct Surroundings {
    const std::shared_ptr<const DoorRules>& rules;  // the latest
    Visitors& visitors;
    Workers& workers;
    asio::io_context& inside;  // where a newcomer is served
  };

  Visit(asio::ip::tcp::socket socket, Entrance entrance, const Surroundings& around);

  // Nothing if all that it wanted was HTTP. Throws if the connection breaks or is dismissed.
  asio::awaitable<std::optional<Newcomer>> run();

  bool has_timed_out_unheard() const;

 private:
  // Finding out what it is (visit.cpp).
  asio::awaitable<void> read_more();
  asio::awaitable<void> read_proxy_header();
  asio::awaitable<void> shake_hands();
  void hang_up();
  void count_as(const Ip& ip);
  std::unique_ptr<StreamSocket> socket_for_inside();

  // HTTP (visit_http.cpp).
  const Site& site() const;
  asio::awaitable<std::optional<Newcomer>> serve_http();
  asio::awaitable<SiteRequest> read_request();
  bool is_for_websocket(const SiteRequest& request) const;
  asio::awaitable<void> answer(const SiteRequest& request, bool keeps_alive);
  asio::awaitable<void> write_body(HttpResponse& response, Source source);
  asio::awaitable<void> work_on(Source source, const std::function<void()>& work);
  asio::awaitable<void> write(std::string_view bytes);
  asio::awaitable<void> refuse(HttpError error);
  asio::awaitable<void> linger();

  Surroundings around_;
  std::shared_ptr<const DoorRules> rules_;  // as they were at its latest request
  Entrance entrance_;
  Time came_at_;

  Ip sender_;  // who sends its HTTP, which may be a proxy
  Ip client_;
  std::unique_ptr<StreamSocket> socket_;
  std::string received_;  // and not yet used
  Visitor visitor_;

  bool speaks_http_ = false;
  std::atomic<bool> is_dismissed_ = false;  // a worker looks at this too
  Time answer_deadline_;
};

}  // namespace hopline::server
