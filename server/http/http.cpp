#include "server/http/http.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <sys/socket.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <future>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/sim/units.hpp"
#include "server/http/http_settings.hpp"
#include "server/http/site.hpp"
#include "server/http/status.hpp"
#include "server/records/archivist.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t workers = 8;

// The library's default would let a second server share the port unnoticed.
void allow_restart(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

HttpRequest plain_request(const httplib::Request& request) {
  return {.host = request.get_header_value("Host"),
          .id = request.matches.size() > 1 ? request.matches.str(1) : "",
          .parameters = {request.params.begin(), request.params.end()}};
}

}  // namespace

class Http::Listener {
 public:
  Listener(const HttpSettings& settings, const Site& site) : site_(site) {
    configure();
    add_routes();
    port_ = bind(settings);
    start();
  }

  std::uint16_t port() const { return port_; }

  bool stop(Duration patience) {
    server_.stop();
    return ends_within(patience);
  }

 private:
  void configure() {
    server_.new_task_queue = [] { return new httplib::ThreadPool(workers); };
    server_.set_socket_options(allow_restart);

    // Short patience and no keep-alive, so that idle connections cannot tie up the few workers.
    server_.set_keep_alive_max_count(1).set_keep_alive_timeout(1);
    server_.set_read_timeout(1s).set_write_timeout(2s).set_payload_max_length(0);

    server_.set_default_headers(
        {{"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"},
         {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}});
  }

  void add_routes() {
    add_route("/", &Site::home);
    add_route("/healthz", &Site::health);
    add_route("/metrics", &Site::metrics);
    add_route("/api/rooms", &Site::rooms);
    add_route("/api/leaderboard", &Site::leaderboard);
    add_route("/api/matches", &Site::matches);
    add_route(R"(/replays/(\d{1,18})\.hopreplay)", &Site::replay);
  }

  void add_route(const char* pattern, Site::Route route) {
    server_.Get(pattern, [this, route](const httplib::Request& request, httplib::Response& response) {
      const HttpResponse answer = site_.answer(route, plain_request(request));
      response.status = answer.status;
      response.set_content(answer.body, answer.content_type);
    });
  }

  // Returns the port that it got.
  std::uint16_t bind(const HttpSettings& settings) {
    // Every address is IPv6's "::", or IPv4's on a machine that has no IPv6.
    const std::vector<std::string> every_address{"::", "0.0.0.0"};
    const std::vector<std::string> addresses =
        settings.bind.empty() ? every_address : std::vector{settings.bind};

    for (const std::string& address : addresses) {
      const int port = try_to_bind(address, settings.port);
      if (port > 0) return static_cast<std::uint16_t>(port);
    }
    throw std::runtime_error(
        fmt::format("cannot listen on HTTP port {}: in use or not allowed; choose another with --http-port",
                    settings.port));
  }

  // The port, or -1.
  int try_to_bind(const std::string& address, int port) {
    if (port == 0) return server_.bind_to_any_port(address);

    const bool is_bound = server_.bind_to_port(address, port);
    return is_bound ? port : -1;
  }

  void start() {
    serving_ = std::async(std::launch::async, [this] { server_.listen_after_bind(); });

    // Wait until it runs: the library would miss a stop that came sooner.
    while (!server_.is_running()) {
      if (ends_within(1ms)) return;
    }
  }

  bool ends_within(Duration patience) const {
    return serving_.wait_for(patience) == std::future_status::ready;
  }

  const Site& site_;
  httplib::Server server_;
  std::uint16_t port_ = 0;
  std::future<void> serving_;
};

Http::Http(const HttpSettings& settings, Address game, const Status& status, Archivist& archivist)
    : site_(settings, std::move(game), status, archivist),
      listener_(std::make_unique<Listener>(settings, site_)) {}

Http::~Http() { stop(0s); }

std::uint16_t Http::port() const { return listener_->port(); }

void Http::update(const HttpSettings& settings, Address game) { site_.update(settings, std::move(game)); }

bool Http::stop(Duration patience) { return listener_->stop(patience); }

}  // namespace hopline::server
