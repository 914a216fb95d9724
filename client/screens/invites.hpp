// The links that lead others into the room that a connection is in.
#pragma once

#include <optional>
#include <string>

#include "client/platform/servers.hpp"
#include "client/screens/connection.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

struct Invites {
  Address for_app;                    // hopline://
  std::optional<Address> for_anyone;  // a web link, if the server has the browser game

  const Address& best() const { return for_anyone ? *for_anyone : for_app; }
};

// The connection's session must be in a room. `own_public_address` is for a server that this client hosts.
Invites invites_to(const Connection& connection, const std::string& own_public_address,
                   const Servers& servers);

}  // namespace hopline::client
