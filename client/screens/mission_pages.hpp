// Today's missions with the streak, and the achievements.
#pragma once

#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

Page missions_page(Navigator& navigator, Routes& routes, const Profile& profile);

}  // namespace hopline::client
