// A room between matches: who is in it, how to invite more, and the host's controls.
#pragma once

#include "client/screens/connection.hpp"

namespace hopline::client {

// The connection's session must be in a room.
Page lobby_page(Shell& shell, Connection& connection, const Action& leave);

}  // namespace hopline::client
