// The settings, the keys and the credits.
#pragma once

#include "client/screens/shell.hpp"

namespace hopline::client {

void open_settings(Shell& shell);
void open_credits(Shell& shell);

}  // namespace hopline::client
