// hopline-server: the authoritative server, on its own.
#include "common/net/interfaces.hpp"
#include "common/system/files.hpp"
#include "common/system/program.hpp"
#include "server/net/server.hpp"

namespace hopline::server {
namespace {

int serve(CLI::App& app, int argc, char** argv) {
  ServerSettings settings;
  std::string data_dir = (usual_data_folder() / "server").string();
  app.add_option("--bind", settings.bind, "The address to listen on (default: all)");
  app.add_option("--port", settings.port, "The TCP and UDP port; 0 takes a free one");
  app.add_option("--data-dir", data_dir, "Where the server keeps its certificate");
  app.add_option("--max-clients", settings.hub.limits.clients);
  app.add_option("--max-per-address", settings.hub.limits.clients_an_address);
  app.add_option("--public-address", settings.hub.public_address, "HOST[:PORT] for invite links");
  app.parse(argc, argv);
  const Identity identity = keep_identity(data_dir);
  Journal journal;
  Server server(settings, identity, journal);
  bool running = true;
  server.loop().on_stop_signal([&] { running = false; });
  spdlog::info("listening on port {} (TCP and UDP)", server.port());
  spdlog::info("invite link: {}",
               Address{likely_own_address(), server.port(), "", identity.fingerprint}.link());
  server.run([&](const TickReport&) { return running; });
  return 0;
}

}  // namespace
}  // namespace hopline::server

int main(int argc, char** argv) {
  return hopline::run_program("hopline-server", "Hopline's game server.", hopline::server::serve, argc, argv);
}
