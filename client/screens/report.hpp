// Telling a server's host about someone's name, from the lobby or the results.
#pragma once

#include <optional>

#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

// It offers the others in the room and in its latest match. Nothing if there are none, or nobody to tell.
std::optional<Item> report_item(Navigator& navigator, Connection& connection);

}  // namespace hopline::client
