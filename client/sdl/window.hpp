// The SDL front end: a window, its devices, and the loop that runs the app in it.
#pragma once

#include "client/app/shell.hpp"

namespace hopline::client {

// Calls `begin` to open the first screen, then runs until the user quits. Throws if there is no display.
void run_in_window(const AppOptions& options, const std::function<void(Shell&)>& begin);

}  // namespace hopline::client
