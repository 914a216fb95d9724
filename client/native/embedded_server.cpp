// The one file of the client that sees the server.
#include "client/native/embedded_server.hpp"

#include <atomic>
#include <thread>

#include "server/net/server.hpp"

namespace hopline::client {
namespace {

server::ServerSettings settings_for(const std::optional<Hosting>& hosting) {
  server::ServerSettings settings{.bind = hosting ? "" : "127.0.0.1",
                                  .port = hosting ? hosting->port : std::uint16_t{0}};
  server::HubSettings& hub = settings.hub;
  // One's own game may stay paused overnight, and its server must outlast a suspended laptop.
  hub.limits.idle = hub.limits.match = duration_of(last_tick - prediction_horizon);
  if (hosting) {
    hub.name = hosting->name;
    hub.password = hosting->password;
    hub.public_address = hosting->public_address;
  } else {
    hub.limits.silence = hub.limits.idle;
    hub.limits.clients_an_address = hub.limits.clients;
  }
  return settings;
}

struct FixedDay final : server::Journal {
  explicit FixedDay(std::uint64_t fixed) : day(fixed) {}
  std::uint64_t today() const override { return day == 0 ? Journal::today() : day; }
  std::uint64_t day;
};

}  // namespace

struct EmbeddedServer::Running {
  Running(const std::optional<Hosting>& hosting, const Identity& identity, std::uint64_t day)
      : journal(day),
        server(settings_for(hosting), identity, journal),
        thread([this](const std::stop_token& stop) {
          server.run([&](const server::TickReport&) {
            clients = server.hub().census().clients;
            return !stop.stop_requested();
          });
        }) {}

  FixedDay journal;
  server::Server server;
  std::atomic<std::size_t> clients = 0;
  std::jthread thread;
};

EmbeddedServer::EmbeddedServer(const std::optional<Hosting>& hosting, std::uint64_t day) {
  const Identity identity =
      hosting && !hosting->folder.empty() ? keep_identity(hosting->folder) : make_identity();
  running_ = std::make_unique<Running>(hosting, identity, day);
  address_ = {"127.0.0.1", running_->server.port(), "", identity.fingerprint};
}

EmbeddedServer::~EmbeddedServer() = default;

std::size_t EmbeddedServer::clients() const { return running_->clients; }

}  // namespace hopline::client
