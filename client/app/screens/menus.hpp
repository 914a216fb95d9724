// The title screen, and the menus that lead to a game alone.
#pragma once

#include "client/app/visit.hpp"

namespace hopline::client {

void open_title(Shell& shell);

// Chooses a game and a solo mode, on `server` or else on one of this client's own.
void open_start(Shell& shell, const std::optional<Address>& server);

}  // namespace hopline::client
