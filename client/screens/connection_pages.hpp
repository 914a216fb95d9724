// What is shown in place of a server's own pages: that it is being called, or why it has not let us stay.
#pragma once

#include <optional>

#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

// Nothing while the connection is up.
std::optional<Page> connection_page(Connection& connection, Routes& routes, const Preferences& preferences,
                                    const Action& leave);

}  // namespace hopline::client
