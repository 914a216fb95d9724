// Finding a server: by address, by link, among recent ones or on this network; or hosting one.
#pragma once

#include "client/screens/shell.hpp"

namespace hopline::client {

void open_online(Shell& shell);

}  // namespace hopline::client
