// The title screen.
#pragma once

#include "client/screens/shell.hpp"

namespace hopline::client {

void open_title(Shell& shell);

}  // namespace hopline::client
