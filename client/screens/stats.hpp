// The profile's totals, by game and overall.
#pragma once

#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

Page stats_page(Navigator& navigator, Profile& profile);

}  // namespace hopline::client
