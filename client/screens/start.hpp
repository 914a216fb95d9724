// Choosing a game, and each game's own menu.
#pragma once

#include "client/screens/shell.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

// On `server`, or else on one of this client's own.
void open_start(Shell& shell, const std::optional<Address>& server);
void open_game(Shell& shell, const Game& game, const std::optional<Address>& server,
               std::optional<std::uint64_t> seed = std::nullopt);

}  // namespace hopline::client
