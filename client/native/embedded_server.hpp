// The real server on a thread of the client's own. It is reached through a socket, like any other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "client/platform/servers.hpp"
#include "common/net/identity.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

// What a server needs in order to take guests.
struct OpenHost {
  HostSettings settings;
  Identity identity;  // the same each time, so that guests' pins go on holding
  bool has_browser_game = false;
};

// Whether this installation has the files that browsers need. It asks the disk.
bool has_browser_game();

class EmbeddedServer {
 public:
  // Without `host` it takes a free loopback port and stores nothing. Throws if it cannot listen.
  // A `day` other than 0 is the one whose daily course it plays.
  explicit EmbeddedServer(const std::optional<OpenHost>& host = std::nullopt, std::uint64_t day = 0,
                          bool takes_websockets = false);
  ~EmbeddedServer();
  EmbeddedServer(const EmbeddedServer&) = delete;
  EmbeddedServer& operator=(const EmbeddedServer&) = delete;

  // On loopback, with its fingerprint.
  const Address& address() const { return address_; }
  // Whoever says hello with this is host of any room that they are in.
  const std::string& owner_password() const { return owner_password_; }
  std::size_t clients() const;

 private:
  struct Running;
  std::unique_ptr<Running> running_;
  Address address_;
  std::string owner_password_;
};

}  // namespace hopline::client
