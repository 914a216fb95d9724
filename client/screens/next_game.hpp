// The host's page for choosing the room's next game, or a cup.
#pragma once

#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"

namespace hopline::client {

// With `cup_races` not 0, it opens set for a cup of so many.
void open_next_game(Navigator& navigator, Connection& connection, int cup_races);

}  // namespace hopline::client
