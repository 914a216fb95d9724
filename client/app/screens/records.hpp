// The screens that show the profile: stats, leaderboards and frogs.
#pragma once

#include "client/app/visit.hpp"

namespace hopline::client {

void open_stats(Shell& shell);
// With the boards of `visit`'s server too, if one is given. It must outlive the screen.
void open_leaderboard(Shell& shell, Visit* visit = nullptr, std::size_t first_board = 0);
void open_characters(Shell& shell);

}  // namespace hopline::client
