// The title screen's menu.
#pragma once

#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"

namespace hopline::client {

// Its first item plays `last` at once.
Page title_page(Navigator& navigator, Routes& routes, GameChoice last);

}  // namespace hopline::client
