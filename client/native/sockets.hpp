// Real connections for a session.
#pragma once

#include "client/netcode/transport.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

// Its transports do their work while `loop` runs, and must not outlive it. The address's fingerprint is the
// pin. The site of a web link is asked where the game is, and for the pin if there is none.
Dial dial_over(Loop& loop, const Address& address);

// As a browser connects.
Dial dial_by_websocket(Loop& loop, const Address& address);

}  // namespace hopline::client
