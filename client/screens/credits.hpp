// Who made Hopline, and the licences of what it is built on.
#pragma once

#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

Page credits_page(Navigator& navigator);

}  // namespace hopline::client
