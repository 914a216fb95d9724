// The frogs, to wear or to buy.
#pragma once

#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

Page characters_page(Navigator& navigator, Profile& profile);

}  // namespace hopline::client
