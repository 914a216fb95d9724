// The title screen.
#pragma once

#include "client/app/shell.hpp"

namespace hopline::client {

void open_title(Shell& shell);

}  // namespace hopline::client
