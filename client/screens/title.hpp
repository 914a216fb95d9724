// The title screen's menu.
#pragma once

#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

Page title_page(Routes& routes);

}  // namespace hopline::client
