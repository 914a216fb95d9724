// The screens that show the profile: stats, leaderboards and frogs.
#pragma once

#include "client/screens/connection.hpp"

namespace hopline::client {

void open_stats(Shell& shell);
// With the boards of `connection`'s server too, if one is given. It must outlive the screen.
void open_leaderboard(Shell& shell, Connection* connection = nullptr, std::size_t first_board = 0);
void open_characters(Shell& shell);

}  // namespace hopline::client
