// What is said only where many servers stand behind one address, and a room lives on one of them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/players.hpp"

namespace hopline {

// How a request for a place has come to this server.
struct Routing {
  bool is_direct = false;     // this connection is to the server's own address
  std::uint8_t hops = 0;      // how often servers have sent this very request on
  bool wants_bridge = false;  // the client could not reach the address that it was sent to

  void serialize(auto& archive) { archive(is_direct, hops, wants_bridge); }
};

// From a server: ask for the same place again, there. The key is the same.
struct Redirect {
  static constexpr std::uint8_t type = 85;

  std::string host;        // empty: the one that was dialled
  std::uint16_t port = 0;  // 0: back where the client first called

  void serialize(auto& archive) { archive(host, port); }
};

// From a server that carries a client's stream to its room: before the hello, and again at any change.
struct Bridge {
  static constexpr std::uint8_t type = 28;

  Secret proof{};
  Ip ip;
  std::optional<Secret> token;
  PlayerNumber player = 0;
  std::uint8_t hops = 0;     // of the request that follows, since protocol 1 has no field for them
  bool will_return = false;  // the bridge is closing, and the client will be back by another at once

  void serialize(auto& archive) { archive(proof, ip.bytes, token, player, hops, will_return); }
};

}  // namespace hopline
