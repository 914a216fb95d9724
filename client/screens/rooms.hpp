// One server's rooms, and all the ways to play on it.
#pragma once

#include "client/screens/shell.hpp"

namespace hopline::client {

void open_rooms(Shell& shell, const Address& server);

}  // namespace hopline::client
