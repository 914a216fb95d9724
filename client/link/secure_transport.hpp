// Makes a wire safe to play on: it checks the server's key against a pin, seals and opens datagrams, and
// answers the server's path challenges.
#pragma once

#include <string>

#include "client/link/wire.hpp"
#include "client/netcode/transport.hpp"

namespace hopline::client {

// With no `pin`, the first key to be shown becomes the pin. Another key takes its place only if an authority
// vouches for it.
Dial secure_dial(DialWire dial_wire, std::string pin);

}  // namespace hopline::client
