// Choosing a game.
#pragma once

#include <optional>

#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

// To play on `server`, or else on one of this client's own.
Page start_page(Navigator& navigator, Routes& routes, Profile& profile, const std::optional<Address>& server);

}  // namespace hopline::client
