#include "client/desktop/native_servers.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "client/native/embedded_server.hpp"
#include "client/native/futures.hpp"
#include "client/native/search.hpp"
#include "client/native/sockets.hpp"
#include "client/platform/searching.hpp"
#include "client/platform/servers.hpp"
#include "client/router/port_keeper.hpp"
#include "common/net/identity.hpp"
#include "common/net/interfaces.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/tempo.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

class NativeLocalServer : public LocalServer {
 public:
  NativeLocalServer(Loop& loop, const EmbeddedSettings& settings) : loop_(loop), server_(settings) {}

  // Our own goodbye goes out first, so that the server need not wait for it as it stops.
  ~NativeLocalServer() override { loop_.poll(); }
  NativeLocalServer(const NativeLocalServer&) = delete;
  NativeLocalServer& operator=(const NativeLocalServer&) = delete;

  const Address& address() const override { return server_.address(); }
  const std::string& network_host() const override { return address().host; }
  std::size_t clients() const override { return server_.clients(); }
  std::string owner_password() const override { return server_.owner_password(); }

 private:
  Loop& loop_;
  EmbeddedServer server_;
};

class HostedServer final : public NativeLocalServer {
 public:
  HostedServer(Loop& loop, const OpenHost& host, PortKeeper& port_keeper)
      : NativeLocalServer(loop, {.host = host}),
        port_keeper_(port_keeper),
        lacks_browser_game_(host.settings.has_web && !host.has_browser_game) {}
  ~HostedServer() override { port_keeper_.close(); }
  HostedServer(const HostedServer&) = delete;
  HostedServer& operator=(const HostedServer&) = delete;

  const std::string& network_host() const override { return network_host_; }
  bool lacks_browser_game() const override { return lacks_browser_game_; }

  void set_open_to_internet(bool is_wanted) override {
    if (!is_wanted) port_keeper_.close();
    if (is_wanted && !opening()) port_keeper_.open(address().port);
  }
  std::optional<Opening> opening() const override { return port_keeper_.opening(); }

 private:
  PortKeeper& port_keeper_;
  std::string network_host_ = likely_own_address();
  bool lacks_browser_game_;
};

OpenHost host_from_disk(const std::filesystem::path& identity_folder) {
  return {.identity = keep_identity(identity_folder), .has_browser_game = has_browser_game()};
}

}  // namespace

NativeServers::NativeServers(Loop& loop, const std::filesystem::path& data_folder)
    : loop_(loop), pins_(data_folder), identity_folder_(data_folder / "host") {}

PinnedDial NativeServers::dial(const Address& address) {
  Address pinned = address;
  pinned.fingerprint = pins_.fingerprint_for(address);
  return {dial_over(loop_, pinned), pinned.fingerprint};
}

bool NativeServers::is_private(const std::string& host) const {
  if (const std::optional<Ip> ip = parse_ip(host)) return ip->is_private();
  return is_private_name(host);
}

std::unique_ptr<LocalServer> NativeServers::start_local(std::uint64_t day, Tempo tempo) {
  return std::make_unique<NativeLocalServer>(loop_, EmbeddedSettings{.day = day, .tempo = tempo});
}

// Each time, since a file that could not be read or written may have been mended.
void NativeServers::prepare() {
  const bool is_under_way = host_.valid() && !is_ready();
  if (!is_under_way) host_ = std::async(std::launch::async, host_from_disk, identity_folder_);
}

bool NativeServers::is_ready() const { return has_result(host_); }

std::unique_ptr<LocalServer> NativeServers::host(const HostSettings& settings) {
  if (!host_.valid()) prepare();

  OpenHost host = host_.get();
  host.settings = settings;
  return std::make_unique<HostedServer>(loop_, host, port_keeper_);
}

std::unique_ptr<Search> NativeServers::start_search(Time now) {
  return std::make_unique<NetworkSearch>(loop_, now);
}

}  // namespace hopline::client
