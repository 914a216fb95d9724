#include "server/http/http.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <charconv>
#include <future>

#include "common/system/calendar.hpp"
#include "common/text/unicode.hpp"
#include "server/http/front_page.hpp"

namespace hopline::server {
namespace {

using httplib::Request;
using httplib::Response;

constexpr std::size_t workers = 8;
constexpr int usual_page_size = 50;
constexpr int largest_page_size = 200;
constexpr const char* json_type = "application/json";

std::int64_t number_of(const Request& request, const char* name, std::int64_t usual,
                       std::int64_t most = INT64_MAX) {
  if (!request.has_param(name)) return usual;
  const std::string text = request.get_param_value(name);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc{} && end == text.data() + text.size() && value >= 1 && value <= most) return value;
  throw std::invalid_argument(fmt::format("{} must be a whole number from 1 to {}", name, most));
}

std::string http_address(const Settings& settings) {
  return settings.http_bind.value_or(settings.server.bind);
}

// The library's default would let a second server share the port unnoticed.
void allow_restart(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

}  // namespace

class Http::Site {
 public:
  Site(Settings settings, Address game, const Status& status, Archivist& archivist)
      : settings_(std::move(settings)), game_(std::move(game)), status_(status), archivist_(archivist) {
    configure();
    route("/", &Site::page);
    route("/healthz", &Site::health);
    if (settings_.metrics) route("/metrics", &Site::metrics);
    route("/api/rooms", &Site::rooms);
    route("/api/leaderboard", &Site::leaderboard);
    route("/api/matches", &Site::matches);
    route(R"(/replays/(\d{1,18})\.hopreplay)", &Site::replay);
    bind();
    served_ = std::async(std::launch::async, [this] { server_.listen_after_bind(); });
    // A stop that came before the start would be lost.
    while (!server_.is_running() && served_.wait_for(1ms) != std::future_status::ready) {
    }
  }

  bool stop(Duration patience) {
    server_.stop();
    return served_.wait_for(patience) == std::future_status::ready;
  }

  int port = 0;

 private:
  // Short patience and no keep-alive, so that idle connections cannot tie up the few workers.
  void configure() {
    server_.new_task_queue = [] { return new httplib::ThreadPool(workers); };
    server_.set_socket_options(allow_restart).set_keep_alive_max_count(1).set_keep_alive_timeout(1);
    server_.set_read_timeout(1s).set_write_timeout(2s).set_payload_max_length(0);
    server_.set_default_headers(
        {{"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"},
         {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}});
  }

  void bind() {
    const std::string given = http_address(settings_);
    for (const std::string& address :
         given.empty() ? std::vector<std::string>{"::", "0.0.0.0"} : std::vector{given}) {
      port = *settings_.http_port;
      if (port != 0 && server_.bind_to_port(address, port)) return;
      port = port == 0 ? server_.bind_to_any_port(address) : -1;
      if (port > 0) return;
    }
    throw std::runtime_error(
        fmt::format("cannot listen on HTTP port {}: in use or not allowed; choose another with --http-port",
                    *settings_.http_port));
  }

  void route(const char* pattern, void (Site::*handler)(const Request&, Response&)) {
    server_.Get(pattern, [this, handler](const Request& request, Response& response) {
      try {
        (this->*handler)(request, response);
      } catch (const std::invalid_argument& error) {
        fail(response, 400, error.what());
      } catch (const std::exception&) {
        fail(response, 503, "the records cannot be read just now");
      }
    });
  }

  static void fail(Response& response, int status, std::string_view text) {
    response.status = status;
    response.set_content(error_json(text), json_type);
  }

  // Whoever reached this page by a name reaches the game by it too, unless the host knows better.
  Address address_for(const Request& request) const try {
    Address address = game_;
    if (settings_.server.hub.public_address.empty())
      address.host = parse_address(request.get_header_value("Host")).host;
    return address;
  } catch (const std::invalid_argument&) {
    return game_;
  }

  void health(const Request& /*request*/, Response& response) {
    const bool well = status_.is_ticking(monotonic_now());
    response.status = well ? 200 : 503;
    response.set_content(well ? "ok\n" : "the tick has stopped\n", "text/plain");
  }

  void metrics(const Request& /*request*/, Response& response) {
    response.set_content(status_.metrics(), "text/plain; version=0.0.4");
  }

  void rooms(const Request& request, Response& response) {
    response.set_content(rooms_json(status_.rooms(), address_for(request)), json_type);
  }

  void leaderboard(const Request& request, Response& response) {
    const GameChoice choice = choose_game(clean_text(request.get_param_value("game"), longest_name),
                                          clean_text(request.get_param_value("mode"), longest_name));
    const auto day =
        static_cast<std::uint64_t>(number_of(request, "day", static_cast<std::int64_t>(utc_day())));
    archivist_.read([&](const Store& store) {
      response.set_content(
          leaderboard_json(store.leaderboard(choice.game->id, choice.mode->id, choice.mode->daily ? day : 0)),
          json_type);
    });
  }

  void matches(const Request& request, Response& response) {
    const std::int64_t limit = number_of(request, "limit", usual_page_size, largest_page_size);
    const std::int64_t skip = (number_of(request, "page", 1, 10'000) - 1) * limit;
    const MatchId before = number_of(request, "before", INT64_MAX);
    archivist_.read([&](const Store& store) {
      response.set_content(matches_json(store.matches(before, static_cast<int>(limit), skip)), json_type);
    });
  }

  void replay(const Request& request, Response& response) {
    std::optional<std::string> file;
    archivist_.read([&](const Store& store) { file = store.replay(std::stoll(request.matches[1])); });
    file ? response.set_content(*file, "application/octet-stream")
         : fail(response, 404, "there is no such replay");
  }

  void page(const Request& request, Response& response) {
    response.set_content(
        front_page(settings_.server.hub.name, address_for(request), status_.rooms(), boards()),
        "text/html; charset=utf-8");
  }

  // The live rooms are worth showing even when the disk is in trouble.
  std::vector<PageBoard> boards() try {
    std::vector<PageBoard> all;
    archivist_.read([&](const Store& store) {
      for (const GameChoice choice : every_choice()) {
        all.push_back({choice, store.leaderboard(choice.game->id, choice.mode->id,
                                                 choice.mode->daily ? utc_day() : 0)});
      }
    });
    return all;
  } catch (const std::exception&) {
    return {};
  }

  Settings settings_;
  Address game_;
  const Status& status_;
  Archivist& archivist_;
  httplib::Server server_;
  std::future<void> served_;
};

Http::Http(const Settings& settings, Address game, const Status& status, Archivist& archivist)
    : site_(std::make_unique<Site>(settings, std::move(game), status, archivist)) {}

Http::~Http() { stop(0s); }

std::uint16_t Http::port() const { return static_cast<std::uint16_t>(site_->port); }

bool Http::stop(Duration patience) { return site_->stop(patience); }

void check_health(const Settings& settings) {
  if (!settings.http_port)
    throw std::invalid_argument("health asks over HTTP, so it needs the server's --http-port");
  const std::string given = http_address(settings);
  httplib::Client client(given.empty() || given == "0.0.0.0" || given == "::" ? "127.0.0.1" : given,
                         *settings.http_port);
  client.set_connection_timeout(2s);
  const httplib::Result answer = client.Get("/healthz");
  if (!answer) throw std::runtime_error(fmt::format("nothing answers on HTTP port {}", *settings.http_port));
  if (answer->status != 200) throw std::runtime_error("the server's tick has stopped");
}

}  // namespace hopline::server
